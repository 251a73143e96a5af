rules: ogresuit
name: Heavy Tank
chassis: heavy-tank
primary: tank-gun
paint: slate
