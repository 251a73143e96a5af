rules: mechastellar-d20
name: Iron Regent
about: A super robot, as steady in melee as under fire.
class: super-robot
frame: 4
performance: 3
pilot: 3
role: versatile
weapons: [hi-power-beam-rifle, beam-saber]
equipment: [reinforced-armor, reinforced-exoskeleton, thrusters]
build: super-robot
paint: crimson
