rules: mechastellar-d20
name: GM Sniper
frame: 2
performance: 3
pilot: 2
role: gunner
weapons: [sniper-rifle, vulcans]
equipment: [scout]
build: trooper
paint: navy
