rules: mechastellar-d20
name: GM Carbine
frame: 2
performance: 2
pilot: 1
role: versatile
weapons: [beam-carbine, beam-saber]
equipment: [shield, reinforced-exoskeleton]
build: trooper
paint: teal
