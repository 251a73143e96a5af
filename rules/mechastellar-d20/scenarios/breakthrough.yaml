rules: mechastellar-d20
name: Breakthrough
about: "Blue must get half its points across the table in four rounds."
map: crossroads
victory: breakthrough
rounds: 4
forces: [blade-pack, {name: Picket, units: [guncannon, dom, gm-ground-type, {unit: zaku-ii-bazooka, count: 2}]}]
