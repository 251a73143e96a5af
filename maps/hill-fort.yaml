format: 1
name: Hill Fort
about: North holds a walled hilltop and South must cross the open. Lopsided on purpose.
size: [48, 48]
terrain:
  - {kind: road, rect: {at: [24, 14], size: [3, 28]}}
  - {kind: hill, height: 1, polygon: [[36.3, 38.2], [33.8, 42.8], [27.2, 45.2], [21.7, 44.7], [13.5, 41.5], [13.2, 37.4], [14.9, 34.2], [20.4, 31.4], [26.1, 31.7], [33.9, 33.3]]}
  - {kind: hill, height: 2, polygon: [[34.9, 38.2], [32.7, 41.9], [26.8, 43.8], [22, 43.3], [14.7, 40.8], [14.7, 37.5], [16.1, 35.1], [20.9, 32.7], [25.8, 33.1], [32.8, 34.2]]}
  - {kind: hill, height: 3, polygon: [[33.4, 38.1], [31.6, 41], [26.5, 42.4], [22.3, 41.8], [16, 40.1], [16.1, 37.7], [17.3, 35.9], [21.3, 34.1], [25.6, 34.5], [31.6, 35.1]]}
  - {name: rampart, kind: wall, height: 4, rect: {at: [19, 34.6], size: [5, 0.6], angle: -8}}
  - {name: rampart, kind: wall, height: 4, rect: {at: [29, 34.6], size: [5, 0.6], angle: 8}}
  - {name: keep, kind: building, height: 6, rect: {at: [24, 40], size: [4, 3]}}
  - {kind: woods, polygon: [[9.6, 32.7], [8.4, 34.8], [7, 35.8], [4.8, 35.9], [3.8, 34.8], [2.7, 32.8], [3.7, 31.3], [4.9, 30.1], [6.9, 29.9], [8.6, 31.7]]}
  - {kind: woods, polygon: [[45.6, 32.4], [44.7, 33.3], [42.8, 35], [40.9, 34.6], [39.2, 33.7], [38.9, 31.9], [39.3, 30.4], [41.1, 28.9], [43.4, 29.3], [44.5, 30.3]]}
  - {kind: woods, polygon: [[42, 11.8], [41.5, 13.3], [39.7, 14.1], [38.4, 14.5], [36.9, 13.4], [36.1, 11.7], [36.8, 10.5], [38.2, 9.9], [40.1, 9.6], [41.5, 10.6]]}
  - {name: farm, kind: building, height: 2.5, rect: {at: [10, 13], size: [4, 4], angle: 15}}
  - {kind: wall, height: 1, rect: {at: [16, 20], size: [5, 0.6], angle: 5}}
  - {kind: wall, height: 1, rect: {at: [33, 21], size: [5, 0.6], angle: -10}}
  - {kind: crater, circle: {at: [28.5, 14], radius: 1.6}}
  - {kind: water, polygon: [[10.1, 22.9], [9.6, 24.1], [8.3, 24.9], [5.6, 25.1], [4.3, 24.1], [3.8, 23], [4.4, 22], [5.6, 20.8], [8.4, 20.9], [9.7, 21.9]]}
zones:
  - {name: South, rect: {at: [24, 4], size: [48, 8]}}
  - {name: North, rect: {at: [24, 41.5], size: [48, 13]}}
objectives:
  - {name: Gate, at: [24, 31], radius: 3}
  - {name: Farm road, at: [24, 18], radius: 3}
