rules: mechastellar-d20
name: Relay mast
about: A radar on a tower, to destroy or defend. Put it in a group that is fixed.
frame: 4
role: gunner
printed: {evade: 8}
build: relay-mast
paint: white
