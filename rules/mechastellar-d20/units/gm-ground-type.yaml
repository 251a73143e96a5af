rules: mechastellar-d20
name: GM Ground Type
frame: 1
performance: 1
pilot: 1
role: versatile
weapons: [machine-gun, beam-saber]
equipment: [shield]
build: trooper
paint: slate
