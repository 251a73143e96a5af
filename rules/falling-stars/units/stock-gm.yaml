rules: falling-stars
name: GM
stock: gm
build: trooper
paint: white
weapons: [beam-rifle, beam-saber, vulcans]
equipment: [shield, verniers]
