# The rating is the source's; the move is ours.
rules: operational
name: Zakus
arm: suits
attack: E
armor: 1
morale: Z
move: 3
build: cyclops
paint: olive
gear: [machine-gun, wingmen]
