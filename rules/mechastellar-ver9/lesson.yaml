# The guided first battle. docs/extending.md describes the keys.
name: MechaStellar VER9
about: dodging and split pools
ending: "That is VER9: shots are dodged, and a melee is a wager. Next, try four suits a side against a bot."
scenario:
  name: First steps
  rounds: 500
  map:
    name: Proving ground
    size: [30, 26]
    terrain:
      - {kind: road, rect: {at: [15, 4.5], size: [30, 4]}}
      - {name: hangar, kind: building, height: 3, rect: {at: [17, 20], size: [5, 4]}}
      - {kind: woods, circle: {at: [4, 13], radius: 2.6}}
  forces:
    - name: Cadet
      units:
        - unit: {name: Trainer, frame: 4, performance: 4, pilot: 2, role: versatile, type: indomitable,
                 weapons: [machine-gun, heat-hawk], equipment: [shield], build: hero, paint: white}
          at: [5, 4]
    - name: Instructor
      units:
        - unit: {name: Drone, frame: 5, performance: 0, role: gunner, type: indomitable, weapons: [vulcans],
                 equipment: [reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton,
                             reinforced-exoskeleton, reinforced-exoskeleton], build: cyclops}
          at: [24, 10]
tasks:
  - title: Dodging
    text: A unit moves, and attacks once. Move to the green ring, then click the drone. You roll nothing, and it rolls to dodge.
    praise: It needed your Shooting, less its Evade, on each d10. Every advantage adds to your Shooting.
    you: [[8, 8, 0]]
    foes: [[24, 10, 180]]
    ring: [14, 9]
    until: attack
  - title: Split pools
    text: Charge to the green ring, and click the drone. Then split your Melee dice. The side panel gives the stakes of each split.
    praise: The defender splits its dice too, and those that attack strike back against the ones that you kept.
    you: [[16, 5, 0]]
    foes: [[24, 5, 180]]
    ring: [21.8, 5]
    until: split
  - title: For real
    text: The drone is damaged, and now it fights back. Finish it. Attack, then press End activation to let it act.
    you: [[12, 6, 0]]
    foes: [[25, 12, 200]]
    foe-hp: 1500
    until: result
