rules: ogresuit
name: Gouf
chassis: gouf
primary: finger-guns
secondary: heat-rod
paint: navy
