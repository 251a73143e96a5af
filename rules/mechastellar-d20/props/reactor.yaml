rules: mechastellar-d20
name: Reactor
about: A field reactor in heavy shielding, to destroy or defend. Put it in a group that is fixed.
frame: 5
role: gunner
type: indomitable
printed: {evade: 6}
build: reactor
paint: slate
