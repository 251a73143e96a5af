# The rating is the source's; the move is ours.
rules: operational
name: Doms
arm: suits
attack: C
armor: 3
morale: X
move: 5
build: heavy
paint: violet
gear: [giant-bazooka, wingmen]
