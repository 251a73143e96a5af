rules: ogresuit
name: Guncannon
chassis: guncannon
primary: shoulder-cannons
secondary: beam-rifle
paint: crimson
