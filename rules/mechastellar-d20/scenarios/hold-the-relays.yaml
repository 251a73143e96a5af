rules: mechastellar-d20
name: Hold the relays
about: "Three relays score every round. Kills only break a tie."
map: greenwood-hills
victory: objectives
rounds: 6
forces: [raiders, gun-line]
