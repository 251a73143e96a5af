# A house counter.
rules: operational
name: Aircraft
arm: aircraft
attack: C
armor: 1
morale: Z
move: 6
paint: white
