# The rating is the source's; the move is ours.
rules: operational
name: Ground Gundams
arm: suits
attack: D
armor: 2
morale: Y
move: 3
build: hero
paint: sand
gear: [machine-gun, buckler, wingmen]
