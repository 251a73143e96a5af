rules: ogresuit
name: Infantry
chassis: infantry
primary: rifles
squads: 3
paint: sand
