rules: ogresuit
name: Gouf team
units: [{unit: gouf, count: 2}, zaku-ii]
