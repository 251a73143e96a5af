# The rating is the source's; the move is ours.
rules: operational
name: Goufs
arm: suits
attack: D
armor: 2
morale: Y
move: 3
build: duelist
paint: navy
gear: [whip, wingmen]
