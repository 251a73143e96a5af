# The rating is the source's; the move is ours.
rules: operational
name: Guntanks
arm: suits
artillery: c
attack: E
armor: 1
morale: Z
move: 2
build: guntank
paint: navy
gear: [twin-cannons, arm-launchers, tracked-wingmen]
