rules: mechastellar-d20
name: Early GM
frame: 1
performance: 0
pilot: 0
role: versatile
weapons: [blaster, beam-saber]
equipment: [shield, reinforced-exoskeleton]
build: trooper
paint: sand
