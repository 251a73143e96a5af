rules: ogresuit
name: Zaku II
chassis: zaku-ii
primary: machine-gun
secondary: missile-pods
paint: olive
