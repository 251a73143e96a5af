# The rating is the source's; the move is ours.
rules: operational
name: Guncannons
arm: suits
artillery: e
attack: C
armor: 2
morale: Y
move: 3
build: artillery
paint: crimson
gear: [twin-cannons, wingmen]
