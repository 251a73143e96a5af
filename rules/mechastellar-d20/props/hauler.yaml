rules: mechastellar-d20
name: Hauler
about: An unarmed armored truck, to escort.
frame: 3
role: gunner
printed: {move: 6, ap: 2, evade: 10}
build: hauler
paint: sand
