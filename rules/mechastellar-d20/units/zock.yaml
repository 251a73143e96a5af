rules: mechastellar-d20
name: Zock
frame: 4
performance: 0
pilot: 0
role: gunner
type: indomitable
weapons: [beam-rifle, cannon]
equipment: [reinforced-armor, low-production-cost]
build: bulwark
paint: teal
