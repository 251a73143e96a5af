rules: mechastellar-d20
name: Blade pack
about: Four suits that must close in to fight.
limit: 170
units: [gyan, {unit: gm-striker, count: 2}, acguy]
