rules: mechastellar-d20
name: Contest stalkers
about: Built to win. Scouts with heavy beams open fire in the first round.
limit: 170
units:
  - count: 5
    unit: {name: Stalker, frame: 3, performance: 0, pilot: 1, role: gunner, type: assault, weapons: [hi-power-beam-rifle],
           equipment: [super-shield, scout, low-production-cost, low-production-cost, low-production-cost], build: raider,
           paint: slate}
  - count: 3
    unit: {name: Outrider, frame: 3, performance: 1, pilot: 0, role: hi-mobility, type: heavy-arms, weapons: [beam-carbine],
           equipment: [super-shield, scout, low-production-cost, low-production-cost, low-production-cost,
           reinforced-exoskeleton, reinforced-exoskeleton], build: trooper, paint: navy}
