rules: ogresuit
name: Gundam
chassis: gundam
primary: beam-rifle
secondary: vulcan
paint: white
