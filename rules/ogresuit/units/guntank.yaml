rules: ogresuit
name: Guntank
chassis: guntank
primary: cannons
secondary: launchers
paint: navy
