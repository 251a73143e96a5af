rules: mechastellar-d20
name: Zeong
frame: 4
performance: 4
pilot: 8
role: gunner
weapons: [hi-power-beam-rifle, blaster, missile-pod]
equipment: [thrusters, reinforced-exoskeleton]
build: hover
paint: slate
