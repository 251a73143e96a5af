# The rating is the source's; the move is ours.
rules: operational
name: GMs
arm: suits
attack: D
armor: 1
morale: Z
move: 3
paint: slate
gear: [blaster, shield, wingmen]
