rules: mechastellar-ver9
name: Contest marksmen
about: Built to win. Gunners at the top of Performance, who catch the fastest suits.
limit: 170
units:
  - count: 3
    unit: {name: Marksman, frame: 1, performance: 10, pilot: 0, role: gunner, type: assault, weapons: [machine-gun],
           equipment: [super-shield, reinforced-exoskeleton, reinforced-exoskeleton, reinforced-exoskeleton],
           build: heavy, paint: navy}
  - count: 2
    unit: {name: Deadeye, frame: 1, performance: 10, pilot: 0, role: gunner, type: assault, weapons: [missile-pod],
           equipment: [super-shield, ambush, reinforced-exoskeleton, reinforced-exoskeleton], build: trooper, paint: slate}
  - count: 1
    unit: {name: Cadet, frame: 1, performance: 6, pilot: 0, role: gunner, type: assault, weapons: [machine-gun],
           equipment: [super-shield, reinforced-exoskeleton], build: trooper, paint: sand}
