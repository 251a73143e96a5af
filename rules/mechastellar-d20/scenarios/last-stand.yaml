rules: mechastellar-d20
name: Last stand
about: "Blue is outnumbered, and wins if anyone is left after round four."
map: crossroads
victory: last-stand
rounds: 4
forces: [{name: Rearguard, units: [gundam, dom]}, gun-line]
