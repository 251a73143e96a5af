rules: mechastellar-d20
name: Gouf (printed)
about: The profile from the published example of play.
frame: 2
performance: 3
pilot: 7
role: battler
weapons: [heat-rod, heat-hawk, vulcans]
equipment: [shield]
printed: {hp: 400, save: 6, ap: 4, ranged: 3, melee: 10, evade: 14}
build: duelist
paint: navy
