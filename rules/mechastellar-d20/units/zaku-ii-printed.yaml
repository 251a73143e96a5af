rules: mechastellar-d20
name: Zaku II (printed)
about: The profile from the published example of play.
frame: 1
performance: 2
pilot: 1
role: versatile
weapons: [machine-gun, heat-hawk]
equipment: [melee-shield]
printed: {hp: 300, save: 7, ap: 2, ranged: 5, melee: 5, evade: 14}
build: cyclops
paint: olive
