format: 1
name: Winter Overpass
about: Shelled towers on either side of a raised road. The same when turned half round.
size: [48, 48]
theme: snow
terrain:
  - {kind: road, rect: {at: [24, 24], size: [4.5, 48]}}
  - {kit: overpass, at: [24, 24]}
  - {kind: road, line: {points: [[0, 26], [7, 25.6], [13, 24], [21.75, 24]], width: 4, curved: true}}
  - {kind: road, line: {points: [[48, 22], [41, 22.4], [35, 24], [26.25, 24]], width: 4, curved: true}}
  - {name: ministry, kit: u-ruin-3, at: [13.5, 14.5], angle: 180}
  - {name: ministry, kit: u-ruin-3, at: [34.5, 33.5]}
  - {kit: parking-deck, at: [33.5, 15]}
  - {kit: parking-deck, at: [14.5, 33], angle: 180}
  - {name: school, kit: small-l-ruin, at: [43.5, 14.5], angle: 180, look: brick}
  - {name: school, kit: small-l-ruin, at: [4.5, 33.5], look: brick}
  - {name: offices, kind: building, height: 6.5, look: glass, rect: {at: [32, 5.5], size: [5, 4]}}
  - {name: offices, kind: building, height: 6.5, look: glass, rect: {at: [16, 42.5], size: [5, 4]}}
  - {kit: barricade, at: [24, 10], angle: 180}
  - {kit: barricade, at: [24, 38]}
  - {name: pond, kind: water, polygon: [[6.7, 9.4], [6.1, 10.9], [3.9, 11.4], [2.2, 10.8], [1.3, 9.5], [1.3, 7.8], [2.7, 6.9], [5, 6.8], [6.9, 7.8]]}
  - {name: pond, kind: water, polygon: [[41.3, 38.6], [41.9, 37.1], [44.1, 36.6], [45.8, 37.2], [46.7, 38.5], [46.7, 40.2], [45.3, 41.1], [43, 41.2], [41.1, 40.2]]}
  - {kind: woods, polygon: [[6.8, 18], [5.8, 20.1], [4, 20.5], [2.4, 19.8], [1.2, 18.1], [1.3, 16.1], [2.6, 14.6], [4.7, 14.2], [6.4, 15.8]]}
  - {kind: woods, polygon: [[41.2, 30], [42.2, 27.9], [44, 27.5], [45.6, 28.2], [46.8, 29.9], [46.7, 31.9], [45.4, 33.4], [43.3, 33.8], [41.6, 32.2]]}
  - {kind: woods, polygon: [[16.5, 4.6], [15.4, 6.3], [13.3, 6.9], [10.8, 6.4], [9.3, 5], [9.5, 3.2], [11.5, 2.3], [14.4, 2.5], [16.5, 3.3]]}
  - {kind: woods, polygon: [[31.5, 43.4], [32.6, 41.7], [34.7, 41.1], [37.2, 41.6], [38.7, 43], [38.5, 44.8], [36.5, 45.7], [33.6, 45.5], [31.5, 44.7]]}
  - {kind: woods, polygon: [[45.3, 5.2], [44.6, 6.7], [42, 7.6], [39.8, 7.1], [38.8, 5.5], [39.3, 4.2], [41, 2.7], [42.8, 2.6], [44.7, 3.6]]}
  - {kind: woods, polygon: [[2.7, 42.8], [3.4, 41.3], [6, 40.4], [8.2, 40.9], [9.2, 42.5], [8.7, 43.8], [7, 45.3], [5.2, 45.4], [3.3, 44.4]]}
  - {kind: rubble, polygon: [[18.3, 20.3], [17.3, 21], [15.8, 21.2], [14.7, 20.5], [15.2, 19.3], [16.3, 18.7], [17.7, 19.1]]}
  - {kind: rubble, polygon: [[29.7, 27.7], [30.7, 27], [32.2, 26.8], [33.3, 27.5], [32.8, 28.7], [31.7, 29.3], [30.3, 28.9]]}
zones:
  - {name: South, rect: {at: [24, 3.5], size: [48, 7]}}
  - {name: North, rect: {at: [24, 44.5], size: [48, 7]}}
objectives:
  - {name: Overpass, at: [24, 24, 3], radius: 3}
  - {name: West road, at: [7, 25.6], radius: 3}
  - {name: East road, at: [41, 22.4], radius: 3}
