rules: ogresuit
name: Infantry
chassis: infantry
squads: 3
paint: sand
