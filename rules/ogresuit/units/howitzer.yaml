rules: ogresuit
name: Howitzer
chassis: howitzer
paint: olive
