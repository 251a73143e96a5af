rules: ogresuit
name: Missile Tank
chassis: missile-tank
paint: sand
