rules: mechastellar-ver9
name: Contest phantoms
about: Built to win. Only critical hits reach them, and their shields stop two.
limit: 170
units:
  - count: 3
    unit: {name: Phantom, frame: 1, performance: 10, pilot: 0, role: hi-mobility, type: heavy-arms, weapons: [beam-saber],
           equipment: [super-shield, reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton,
           reinforced-exoskeleton], evade-dice: 10, evade-reroll: true, build: winged, paint: black}
  - count: 1
    unit: {name: Wraith, frame: 1, performance: 10, pilot: 0, role: hi-mobility, type: heavy-arms, weapons: [hi-power-beam-rifle, beam-saber], equipment: [super-shield, reinforced-exoskeleton], evade-dice: 10,
           evade-reroll: true, build: winged, paint: slate}
