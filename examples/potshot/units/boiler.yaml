rules: potshot
name: Boiler
hp: 4
paint: slate
