rules: falling-stars
name: Drache
about: An armored gunner with a shield. The name is from the source; the build is ours.
build: marshal
paint: crimson
armor: 7
output: 7
precision: 5
maneuverability: 6
pilot: 2
weapons: [beam-rifle, beam-saber]
equipment: [shield, flight-engines]
