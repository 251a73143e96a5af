# The rating is the source's; the move is ours.
rules: operational
name: White Base
arm: suits
artillery: d
attack: A
armor: 4
morale: W
move: 3
build: hero
paint: white
gear: [rifle, shield, escorts]
