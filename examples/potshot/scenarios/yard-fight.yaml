rules: potshot
name: Yard fight
map: crossroads
rounds: 12
forces: [scrap-gang, scrap-gang]
