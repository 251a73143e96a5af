rules: ogresuit
name: Dom
chassis: dom
primary: rocket-bazooka
secondary: diffuse-beam-cannon
paint: violet
