# A house counter.
rules: operational
name: Landship
arm: ships
artillery: b
attack: C
armor: 4
morale: X
move: 2
paint: sand
