rules: mechastellar-d20
name: Guncannon
frame: 3
performance: 0
pilot: 0
role: gunner
weapons: [cannon, machine-gun]
equipment: [low-production-cost, low-production-cost]
build: artillery
paint: crimson
