rules: falling-stars
name: Warden
about: An escort whose defensors guard its friends.
build: warden
paint: sand
armor: 7
output: 7
precision: 6
maneuverability: 5
pilot: 1
weapons: [gatling, missiles, heat-blade]
equipment: [defensors, verniers]
