rules: mechastellar-d20
name: Fire team
about: Four suits with heavy guns.
limit: 170
units: [zock, guntank, gm-sniper, zaku-artillery]
