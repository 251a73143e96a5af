# The guided first battle. docs/extending.md describes the keys.
name: Falling Stars
about: duels of action points
ending: "That is Falling Stars: spend your AP, but keep some to block. Next, try a bot, or start a campaign from the main menu."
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
        - unit: {name: Trainer, stock: gm, pilot: 1, weapons: [beam-rifle, beam-saber], equipment: [shield], build: trooper,
                 paint: white}
          at: [5, 4]
    - name: Instructor
      units:
        - unit: {name: Drone, stock: zaku-ii, weapons: [machine-gun, heat-blade], build: cyclops}
          at: [24, 10]
tasks:
  - title: Moving
    text: Moving costs no action points (AP), but one allowance must last the whole round. Click the green ring.
    praise: You can use what is left before any later action. Facing does not matter in this game.
    you: [[8, 8, 0]]
    foes: [[24, 10, 180]]
    ring: [12, 8]
    until: move
  - title: Attacking
    text: Each suit rolls its AP at the start of the round. Point at the drone to see the odds and the cost, and click it to fire.
    praise: You each rolled a d6 and added your bonus, and the defender wins ties. Suits take one action each, in turn.
    you: [[12, 8, 0]]
    foes: [[24, 10, 180]]
    until: attack
  - title: Blocking
    text: Press Pass, which ends your round but keeps your AP. When the drone fires, choose to block with your shield.
    praise: A dodge is free. A block is likelier to work but costs AP, so a suit that has spent them all is easier to hit.
    you: [[14, 8, 0]]
    foes: [[24, 10, 180]]
    foe-attacks: true
    until: attack
    showing: Machine gun
  - title: For real
    text: The drone is damaged, and now it fights back. Bring its tolerance to 0. Press Pass when you want to keep your AP.
    you: [[12, 6, 0]]
    foes: [[25, 12, 200]]
    foe-hp: 7
    until: result
