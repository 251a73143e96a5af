rules: operational
name: Assault group
units: [{unit: gouf-squadron, count: 3}, {unit: zaku-ii-squadron, count: 2}]
