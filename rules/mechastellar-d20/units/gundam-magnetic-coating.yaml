rules: mechastellar-d20
name: Gundam (Magnetic Coating)
frame: 4
performance: 4
pilot: 8
role: versatile
type: indomitable
weapons: [beam-rifle, vulcans, beam-saber]
equipment: [shield, thrusters]
build: hero
paint: white
