# The rating is the source's; the move is ours.
rules: operational
name: Gelgoogs
arm: suits
attack: B
armor: 3
morale: Y
move: 4
build: marshal
paint: teal
gear: [rifle, tower-shield, wingmen]
