rules: mechastellar-d20
name: Skirmish
about: "Equal forces meet in a town that is the same from both sides."
map: crossroads
victory: wipe-out
rounds: 6
forces: [patrol, patrol]
