rules: mechastellar-d20
name: Gravemaw
about: A kaiju. Its breath plays as a beam rifle, and its jaws as a beam saber.
class: kaiju
frame: 5
performance: 2
pilot: 0
role: battler
type: assault
weapons: [beam-rifle, beam-saber]
equipment: [reinforced-armor, reinforced-armor, reinforced-exoskeleton, reinforced-exoskeleton]
build: kaiju
paint: teal
