rules: mechastellar-d20
name: Hold the relays
about: "Three relays score every round. Kills only break a tie."
map: greenwood-hills
victory: objectives
rounds: 6
forces:
  - {name: Raiders, units: [gouf-custom, dom, dom, acguy, {unit: zaku-ii-bazooka, count: 2}, zaku-ii-veteran]}
  - gun-line
