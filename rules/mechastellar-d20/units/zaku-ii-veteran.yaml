rules: mechastellar-d20
name: Zaku II Veteran
frame: 1
performance: 2
pilot: 2
role: versatile
weapons: [machine-gun, heat-hawk]
equipment: [melee-shield, reinforced-exoskeleton]
build: commander
paint: olive
