rules: mechastellar-d20
name: Gouf Custom
frame: 2
performance: 5
pilot: 10
role: battler
weapons: [machine-gun, heat-rod, heat-hawk]
equipment: [shield, reinforced-exoskeleton]
build: duelist
paint: navy
