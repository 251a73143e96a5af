rules: mechastellar-d20
name: Gundam
frame: 4
performance: 2
pilot: 2
role: versatile
type: indomitable
weapons: [beam-rifle, vulcans, beam-saber]
equipment: [shield, reinforced-exoskeleton]
build: hero
paint: white
