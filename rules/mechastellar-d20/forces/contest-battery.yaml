rules: mechastellar-d20
name: Contest battery
about: Built to win. Armored cannon fire on whatever the scouts can see.
limit: 170
units:
  - count: 5
    unit: {name: Bombard, frame: 3, performance: 1, pilot: 0, role: gunner, type: assault, weapons: [cannon], equipment: [shield, reinforced-armor, reinforced-armor, low-production-cost, low-production-cost, low-production-cost],
           build: artillery, paint: olive}
  - count: 3
    unit: {name: Stalker, frame: 3, performance: 0, pilot: 1, role: gunner, type: assault, weapons: [hi-power-beam-rifle],
           equipment: [super-shield, scout, low-production-cost, low-production-cost, low-production-cost], build: raider,
           paint: slate}
