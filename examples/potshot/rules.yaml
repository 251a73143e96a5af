id: potshot
name: Potshot
about: An example rule system. Robots take turns to move and then fire.
family: potshot
usual-scenario: yard-fight
melee-and-shooting: [scrap-gang, scrap-gang]
