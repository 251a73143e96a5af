# A house counter.
rules: operational
name: Artillery
arm: artillery
artillery: c
attack: E
armor: 1
morale: Z
move: 2
paint: olive
