# A house counter.
rules: operational
name: Fortress battery
arm: fortress
artillery: b
attack: D
armor: 3
morale: X
move: 0
paint: violet
