rules: mechastellar-d20
name: Headhunt
about: "The first side to lose its leader loses the battle."
map: crossroads
victory: assassination
rounds: 8
forces: [blade-pack, raiders]
