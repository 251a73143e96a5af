rules: falling-stars
name: Lodestar Gundam
about: A Newtype's machine that hits harder once it is hurt.
build: hero
paint: white
armor: 6
output: 7
precision: 6
maneuverability: 6
pilot: 1
newtype: true
gundam: true
weapons: [beam-saber, machine-gun, vulcans]
equipment: [bio-sensor, verniers]
