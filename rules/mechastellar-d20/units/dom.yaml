rules: mechastellar-d20
name: Dom
frame: 2
performance: 3
pilot: 2
role: hi-mobility
weapons: [giant-bazooka, heat-hawk, blaster]
equipment: [reinforced-exoskeleton, reinforced-exoskeleton]
build: heavy
paint: violet
