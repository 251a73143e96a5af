rules: ogresuit
name: Magella Zaku
chassis: zaku-ii
primary: magella-cannon
secondary: missile-pods
paint: sand
