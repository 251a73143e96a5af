rules: mechastellar-d20
name: Last stand
about: "Blue is outnumbered, and wins if anyone is left after round six."
map: broken-field
victory: last-stand
rounds: 6
forces: [{name: Rearguard, units: [dom, gm-striker, zaku-ii-veteran]}, gun-line]
