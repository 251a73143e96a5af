rules: mechastellar-d20
name: GM Striker
frame: 2
performance: 3
pilot: 2
role: battler
weapons: [beam-saber, blaster]
equipment: [shield, reinforced-armor, thrusters]
build: trooper
paint: gold
