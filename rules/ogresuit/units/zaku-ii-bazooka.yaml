rules: ogresuit
name: Bazooka Zaku
chassis: zaku-ii
primary: bazooka
secondary: cracker
paint: olive
