rules: mechastellar-ver10
name: Contest lashers
about: Built to win. Small kaiju that shots seldom touch close in at once.
limit: 170
units:
  - count: 6
    unit: {name: Lasher, frame: 2, performance: 0, pilot: 0, role: hi-mobility, type: heavy-arms, weapons: [heat-rod],
           equipment: [super-shield, scout, low-production-cost, low-production-cost, reinforced-exoskeleton,
           reinforced-exoskeleton, reinforced-exoskeleton], class: kaiju, evade-dice: 10, evade-reroll: true, build: kaiju,
           paint: violet}
  - count: 2
    unit: {name: Render, frame: 2, performance: 0, pilot: 0, role: battler, type: heavy-arms, weapons: [beam-saber],
           equipment: [super-shield, scout, low-production-cost, low-production-cost, reinforced-exoskeleton,
           reinforced-exoskeleton], class: kaiju, evade-dice: 10, evade-reroll: true, build: kaiju, paint: crimson}
