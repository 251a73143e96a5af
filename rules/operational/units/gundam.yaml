# The rating is the source's; the move is ours.
rules: operational
name: Gundam
arm: suits
attack: C
armor: 3
morale: W
move: 4
build: hero
paint: white
gear: [rifle, shield]
