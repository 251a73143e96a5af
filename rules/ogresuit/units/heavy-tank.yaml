rules: ogresuit
name: Heavy Tank
chassis: heavy-tank
paint: slate
