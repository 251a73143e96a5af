rules: operational
name: Meeting engagement
about: "Two mixed brigades of eight counters: the place to learn the game."
victory: wipe-out
rounds: 12
forces:
  - federation-brigade
  - zeon-brigade
map: broken-field
