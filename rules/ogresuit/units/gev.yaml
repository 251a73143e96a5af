rules: ogresuit
name: GEV
chassis: gev
paint: teal
