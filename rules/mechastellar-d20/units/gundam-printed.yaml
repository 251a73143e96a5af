rules: mechastellar-d20
name: Gundam (printed)
about: The profile from the published example of play.
frame: 4
performance: 2
pilot: 2
role: versatile
weapons: [hi-power-beam-rifle, vulcans, beam-saber]
equipment: [shield]
printed: {hp: 1200, save: 3, ap: 9, ranged: 5, melee: 5, evade: 16, sensors: 12}
build: hero
paint: white
