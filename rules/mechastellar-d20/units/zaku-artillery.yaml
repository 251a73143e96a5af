rules: mechastellar-d20
name: Zaku Artillery
frame: 2
performance: 1
pilot: 1
role: gunner
type: heavy-arms
weapons: [cannon, missile-pod, machine-gun]
equipment: [reinforced-exoskeleton]
build: artillery
paint: olive
