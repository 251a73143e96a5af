rules: mechastellar-ver10
name: Contest brood
about: Built to win. Small kaiju outlast blades, and shoot back.
limit: 170
units:
  - count: 5
    unit: {name: Hatchling, frame: 2, performance: 4, pilot: 0, role: gunner, type: heavy-arms, weapons: [hi-power-beam-rifle], equipment: [super-shield, low-production-cost, low-production-cost,
           reinforced-exoskeleton, reinforced-exoskeleton], class: kaiju, build: kaiju, paint: teal}
  - count: 3
    unit: {name: Snapper, frame: 3, performance: 1, pilot: 0, role: battler, type: assault, weapons: [beam-saber],
           equipment: [super-shield, low-production-cost, low-production-cost, low-production-cost], class: kaiju, build: kaiju, paint: olive}
