# A house counter.
rules: operational
name: Warship
arm: ships
artillery: b
attack: D
armor: 3
morale: X
move: 2
build: warship
paint: slate
