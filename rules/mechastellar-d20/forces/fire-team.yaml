rules: mechastellar-d20
name: Fire team
limit: 170
units: [zock, guntank, gm-sniper, zaku-artillery]
