rules: ogresuit
name: GM
chassis: gm
primary: beam-spray-gun
secondary: vulcan
paint: slate
