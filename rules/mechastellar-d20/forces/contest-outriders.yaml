rules: mechastellar-d20
name: Contest outriders
about: Built to win. Hard to hit and hard to kill, they close to carbine range.
limit: 170
units:
  - count: 6
    unit: {name: Outrider, frame: 3, performance: 1, pilot: 0, role: hi-mobility, type: heavy-arms, weapons: [beam-carbine],
           equipment: [super-shield, low-production-cost, low-production-cost, low-production-cost, reinforced-exoskeleton,
           reinforced-exoskeleton, reinforced-exoskeleton], build: trooper, paint: navy}
  - count: 2
    unit: {name: Flanker, frame: 3, performance: 1, pilot: 0, role: hi-mobility, type: heavy-arms, weapons: [giant-bazooka],
           equipment: [super-shield, low-production-cost, low-production-cost, low-production-cost, reinforced-exoskeleton,
           reinforced-exoskeleton, reinforced-exoskeleton], build: heavy, paint: navy}
