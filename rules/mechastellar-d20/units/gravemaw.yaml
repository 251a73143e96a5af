rules: mechastellar-d20
name: Gravemaw
about: A kaiju. Its breath plays as a blaster, its claws as a heat hawk and its tail as a heat rod.
class: kaiju
frame: 5
performance: 2
pilot: 0
role: battler
type: assault
weapons: [blaster, heat-hawk, heat-rod]
equipment: [reinforced-armor, reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton]
build: kaiju
paint: teal
