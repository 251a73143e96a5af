rules: ogresuit
name: Howitzer
chassis: howitzer
primary: howitzer
paint: olive
