# `blindside rules operational` explains these numbers, and says whose each ruling is. Moves and ranges are in hexes.
id: operational
name: One Year War operations
about: Squadrons and battalions as counters, forty to a side.
family: operational
usual-scenario: meeting-engagement
melee-and-shooting: [assault-group, artillery-group]

hex: 3   # inches
space: {levels: 7, apart: 3, climb: 1, start: 1}
table:
  kinds:
    wall: {impassable: true}   # a ridge stops whatever does not list it under `crosses`

artillery-range: 2
attack-range: 1
most-attacks: 6   # on one counter in a turn
retreat: 2
retreat-swerve: 45   # degrees to either side of straight back
best-armor: 4

success:   # 2d6 at or above base + armor + the letter's number
  base: 2
  letters: {A: 0, B: 1, C: 2, D: 3, E: 4}
  suit-on-conventional: 2
  conventional-on-suit: -2
  halved: -2

morale:   # the result of each face of a d6, from the best rating to the worst
  W: [holds, holds, retreats, retreats, retreats, halved]
  X: [holds, retreats, retreats, retreats, halved, eliminated]
  Y: [retreats, retreats, retreats, halved, halved, eliminated]
  Z: [retreats, retreats, halved, halved, halved, eliminated]

points: {attack: 1.5, artillery: 1.5, armor: 1.5, morale: 1.5, move: 0.5}   # for each step above the worst

arms:
  suits: {name: Mobile suits, suit: true, points: 8, base: 1, height: 1.5, crosses: [wall]}
  infantry: {name: Infantry, points: 1, base: 2, height: 1, build: infantry-battalion, crosses: [wall]}
  tanks: {name: Tanks, points: 1, base: 2, height: 1, build: tank-battalion}
  artillery: {name: Artillery, points: 0, base: 2, height: 1, build: battery}
  aircraft:
    {name: Aircraft, points: 2, base: 2, height: 1.6, build: air-wing,
     crosses: [building, hill, rock, wall, woods, water, rubble, crater]}
  ships: {name: Ships, points: 2, base: 2, height: 1.4, build: landship, crosses: [water, rubble]}
  fortress: {name: Fortress, points: 4, base: 2, height: 1, build: battery, fixed: true, artillery-range: 6}
