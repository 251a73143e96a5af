rules: falling-stars
name: Drone
about: Cannon fodder with no head and no legs.
build: drone
paint: slate
billing: fodder
armor: 1
output: 4
precision: 4
maneuverability: 3
lacks: [head, legs]
weapons: [machine-gun]
