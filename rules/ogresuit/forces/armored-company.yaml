rules: ogresuit
name: Armored company
units:
  - {unit: heavy-tank, count: 3}
  - {unit: gev, count: 2}
  - {unit: infantry, count: 3}
  - {unit: missile-tank, count: 2}
  - howitzer
