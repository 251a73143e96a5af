rules: mechastellar-d20
name: Guntank
about: Treads make it a poor dodger, so it fires from behind cover.
frame: 3
performance: 0
pilot: 1
role: gunner
type: indomitable
evade-dice: 2
weapons: [cannon, missile-pod]
equipment: [reinforced-armor, low-production-cost]
build: tracked
paint: navy
