rules: mechastellar-d20
name: Blade pack
limit: 170
units: [gyan, {unit: gm-striker, count: 2}, acguy]
