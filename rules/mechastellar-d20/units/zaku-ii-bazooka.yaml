rules: mechastellar-d20
name: Zaku II Bazooka
frame: 1
performance: 2
pilot: 1
role: versatile
weapons: [bazooka, heat-hawk]
equipment: [melee-shield, reinforced-exoskeleton]
build: cyclops
paint: sand
