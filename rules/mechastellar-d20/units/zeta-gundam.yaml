rules: mechastellar-d20
name: Zeta Gundam
frame: 4
performance: 8
pilot: 10
role: hi-mobility
type: indomitable
weapons: [hi-power-beam-rifle, vulcans, beam-saber]
equipment: [shield, thrusters]
build: winged
paint: teal
