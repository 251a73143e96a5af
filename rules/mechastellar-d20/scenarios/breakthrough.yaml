rules: mechastellar-d20
name: Breakthrough
about: "Blue must get half its points across the table in five rounds."
map: crossroads
victory: breakthrough
rounds: 5
forces: [blade-pack, {name: Picket, units: [guncannon, gm-ground-type, {unit: zaku-ii-bazooka, count: 2}]}]
