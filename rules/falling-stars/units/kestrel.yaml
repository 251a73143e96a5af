rules: falling-stars
name: Kestrel
about: A light flier that fights with a pair of blades.
build: scout
paint: teal
armor: 6
output: 7
precision: 7
maneuverability: 5
pilot: 1
weapons: [heat-blade, heat-blade, machine-gun, vulcans]
equipment: [flight-engines]
