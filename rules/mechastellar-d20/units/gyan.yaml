rules: mechastellar-d20
name: Gyan
frame: 3
performance: 3
pilot: 3
role: battler
type: assault
weapons: [beam-saber, missile-pod]
equipment: [super-shield, thrusters]
build: knight
paint: slate
