rules: mechastellar-d20
name: Barzam
frame: 2
performance: 5
pilot: 0
role: versatile
weapons: [beam-rifle, beam-saber]
equipment: [low-production-cost]
build: raider
paint: black
