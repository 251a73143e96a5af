rules: ogresuit
name: GEV
chassis: gev
primary: gev-gun
paint: teal
