# The guided first battle. docs/extending.md describes the keys.
name: MechaStellar VER10
about: opposed dice and Momentum
ending: "That is VER10: one attack a turn, and Momentum for the rolls that matter. Next, try four suits a side against a bot."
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
                 weapons: [machine-gun, heat-hawk], build: hero, paint: white,
                 equipment: [shield, reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton,
                             reinforced-exoskeleton, reinforced-exoskeleton]}
          at: [5, 4]
    - name: Instructor
      units:
        - unit: {name: Drone, frame: 5, performance: 0, role: battler, type: indomitable, weapons: [vulcans],
                 equipment: [reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton,
                             reinforced-exoskeleton, reinforced-exoskeleton], build: cyclops}
          at: [24, 10]
tasks:
  - title: One attack
    text: A unit moves, and attacks once. Move to the green ring, then click the drone. When you are asked about Momentum, spend
      nothing for now.
    praise: You rolled the weapon's d10s and added Shooting. The drone rolled its Evade dice, and each success cancelled a hit.
    you: [[8, 8, 0]]
    foes: [[24, 10, 180]]
    ring: [14, 9]
    until: attack
  - title: Momentum
    text: Click the drone again. Once the dice lie, the side panel says what each purchase would come to. Buy Valor, for more hits.
    praise: Momentum is your whole side's, and little of it comes back. The defender may spend its own after you.
    you: [[14, 9, 0]]
    foes: [[24, 10, 180]]
    until: spend
  - title: Defending
    text: Press End activation, and the drone will fire. If hits get through, you can spend Momentum to stop them.
    praise: You are asked only when a purchase would change the result. A standing order, at the foot of the prompt, can answer for
      you.
    you: [[19, 9, 0]]
    foes: [[24, 10, 180]]
    foe-attacks: true
    until: attack
    showing: Vulcans
  - title: For real
    text: The drone is damaged, and now it fights back. Finish it. Attack, then press End activation to let it act.
    you: [[12, 6, 0]]
    foes: [[25, 12, 200]]
    foe-hp: 800
    until: result
