rules: mechastellar-d20
name: Acguy
frame: 2
performance: 2
pilot: 1
role: battler
weapons: [missile-pod, heat-hawk, vulcans]
equipment: [ambush, reinforced-exoskeleton]
build: diver
paint: sand
