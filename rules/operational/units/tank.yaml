# A house counter.
rules: operational
name: Tanks
arm: tanks
attack: D
armor: 2
morale: Y
move: 3
paint: slate
