# The guided first battle. docs/extending.md describes the keys.
name: One Year War operations
about: whole squadrons, and their morale
ending: "That is the operational game: move, bombard, attack, and leave them no retreat. Next, try a brigade against a bot."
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
        - {unit: guncannon-squadron, at: [5, 4]}
        - {unit: gundam, at: [8, 4]}
    - name: Instructor
      units:
        - {unit: infantry, name: Infantry 1, at: [24, 10]}
        - {unit: infantry, name: Infantry 2, at: [27, 14]}
        - {unit: infantry, name: Infantry 3, at: [27, 18]}
tasks:
  - title: Moving
    text: Each counter is a whole squadron, and a side moves them all before it fights. Click the green ring to move the Guncannons.
    praise: The next counter is handed to you. Its label gives its attack, armor and morale; rest the mouse on it to read more.
    you: [[9, 9, 0], [7, 5, 0]]
    foes: [[22, 10, 180], [27, 14, 180], [27, 18, 180]]
    ring: [16.5, 9.5]
    until: move
  - title: Artillery
    text: Press End movement. Artillery fires next, and reaches twice as far as an attack. Click the nearest infantry.
    praise: Two dice had to reach a number set by the attacker's letter and the target's armor. A success tests its morale.
    you: [[17, 10, 0], [7, 5, 0]]
    foes: [[22, 10, 180], [27, 14, 180], [27, 18, 180]]
    until: attack
  - title: Attacking
    text: Last, each counter attacks an enemy beside it. The Gundam is in range, so click the nearest infantry.
    praise: Failed morale means a retreat, a halving or the end. A counter with no room to retreat is halved instead.
    you: [[8, 8, 0], [19.5, 10, 0]]
    foes: [[22, 10, 180], [27, 14, 180], [27, 18, 180]]
    phase: attack
    until: attack
  - title: For real
    text: The infantry are shaken, but now they fight back. Eliminate them all. The main button ends each phase.
    you: [[18, 8, 0], [19, 11, 0]]
    foes: [[23, 8, 180], [22, 11.5, 180], [24, 14, 180]]
    foe-hp: 1
    until: result
