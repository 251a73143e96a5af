rules: ogresuit
name: Dom team
units:
  - {unit: dom, count: 2}
  - zaku-ii
