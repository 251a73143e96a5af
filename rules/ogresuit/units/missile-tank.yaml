rules: ogresuit
name: Missile Tank
chassis: missile-tank
primary: missiles
paint: sand
