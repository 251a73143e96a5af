rules: falling-stars
name: Basilisk
about: A veteran's monster. Any battle with it is a boss fight.
build: raider
paint: black
billing: boss
veteran: true
armor: 8
output: 8
precision: 6
maneuverability: 5
pilot: 4
kills: 11
weapons: [beam-rifle, beam-saber, heat-rod, missiles]
equipment: [flight-engines]
