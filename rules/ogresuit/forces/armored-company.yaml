rules: ogresuit
name: Armored company
units:
  - {unit: heavy-tank, count: 6}
  - {unit: gev, count: 3}
  - {unit: infantry, count: 3}
  - {unit: missile-tank, count: 3}
  - {unit: howitzer, count: 2}
