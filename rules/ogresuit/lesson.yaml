# The guided first battle. docs/extending.md describes the keys.
name: Ogresuit
about: suits against tanks, on an odds table
ending: "That is Ogresuit: move everything, then fire everything. Next, try a whole scenario against a bot."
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
        - {unit: gundam, at: [5, 4]}
    - name: Instructor
      units:
        - {unit: zaku-ii, at: [26, 14]}
        - {unit: heavy-tank, at: [24, 6]}
tasks:
  - title: Moving
    text: A side moves all its units before any of them fires. Nothing here has a facing, or blocks a shot. Click the green ring.
    praise: A unit can move in several parts, until its allowance is spent.
    you: [[7, 7, 0]]
    foes: [[27, 16, 180], [24, 6, 180]]
    ring: [15, 6]
    until: move
  - title: The odds table
    text: Press End movement to begin firing. Then point at the tank to see its column on the odds table, and click it.
    praise: Attack divided by defense picks the column, and one die the result. X destroys a vehicle, and D disables it.
    you: [[17, 6, 0]]
    foes: [[28, 18, 180], [24, 6, 180]]
    until: attack
  - title: Suit against suit
    text: A suit fires each of its weapons once a turn, and the rings show their ranges. Click the Zaku.
    praise: An X takes the weapon's attack value off a suit's Armor. Your shield can negate one such hit in a battle.
    you: [[17, 10, 0]]
    foes: [[22, 12, 180], [28, 3, 180]]
    phase: fire
    until: attack
  - title: For real
    text: Now they fight back. Destroy them both. Move, press End movement, and fire every weapon that is in range.
    you: [[16, 8, 0]]
    foes: [[23, 12, 180], [24, 6, 180]]
    until: result
