# A house counter.
rules: operational
name: Infantry
arm: infantry
attack: E
armor: 1
morale: Y
move: 2
paint: sand
