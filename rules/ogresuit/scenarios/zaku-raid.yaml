rules: ogresuit
name: Zaku raid
about: "A Zaku squadron takes on tanks, GEVs, infantry and a howitzer among craters and ridges."
victory: wipe-out
rounds: 15
forces:
  - zaku-team
  - armored-company
map:
  name: Crater Ridge
  size: [48, 42]
  theme: ash
  terrain:
    - {kind: road, rect: {at: [24, 21], size: [3, 46], angle: -12}}
    - {kind: crater, circle: {at: [9, 14], radius: 2}}
    - {kind: crater, circle: {at: [17, 22], radius: 1.7}}
    - {kind: crater, circle: {at: [33, 17], radius: 2.2}}
    - {kind: crater, circle: {at: [40, 26], radius: 1.6}}
    - {kind: crater, circle: {at: [29, 27], radius: 1.4}}
    - {kind: crater, circle: {at: [6, 28], radius: 1.5}}
    - {kind: crater, circle: {at: [43, 11], radius: 1.4}}
    - {name: ridge, kind: wall, height: 0.8, rect: {at: [13, 28], size: [8, 0.7], angle: 12}}
    - {name: ridge, kind: wall, height: 0.8, rect: {at: [36, 30], size: [7, 0.7], angle: -15}}
    - {name: ridge, kind: wall, height: 0.8, rect: {at: [16, 12], size: [6, 0.7], angle: -20}}
    - {name: ridge, kind: wall, height: 0.8, rect: {at: [30, 11], size: [5, 0.7], angle: 15}}
    - {name: ridge, kind: wall, height: 0.8, rect: {at: [42, 20], size: [5, 0.7], angle: 35}}
    - {name: ridge, kind: wall, height: 0.8, rect: {at: [6, 21], size: [5, 0.7], angle: -30}}
    - {name: depot, kind: building, height: 2.5, rect: {at: [5, 38], size: [4, 3]}}
    - {name: depot, kind: building, height: 2, rect: {at: [43, 38], size: [4, 3]}}
