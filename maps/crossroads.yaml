format: 1
name: Crossroads
about: A town of short sight lines and climbable roofs. The same when turned half round.
size: [48, 48]
terrain:
  - {kind: road, rect: {at: [24, 24], size: [48, 4]}}
  - {kind: road, rect: {at: [24, 24], size: [4, 48]}}
  - {name: office block, kind: building, height: 5, rect: {at: [18, 17], size: [5, 6]}}
  - {name: office block, kind: building, height: 5, rect: {at: [30, 31], size: [5, 6]}}
  - {name: depot, kind: building, height: 3, rect: {at: [30.5, 18], size: [6, 4]}}
  - {name: depot, kind: building, height: 3, rect: {at: [17.5, 30], size: [6, 4]}}
  - {name: warehouse, kind: building, height: 3, rect: {at: [7, 18], size: [6, 4]}}
  - {name: warehouse, kind: building, height: 3, rect: {at: [41, 30], size: [6, 4]}}
  - {name: tenement, kind: building, height: 4, rect: {at: [41, 15], size: [4, 6]}}
  - {name: tenement, kind: building, height: 4, rect: {at: [7, 33], size: [4, 6]}}
  - {name: shops, kind: building, height: 2.5, rect: {at: [15, 9.5], size: [6, 3]}}
  - {name: shops, kind: building, height: 2.5, rect: {at: [33, 38.5], size: [6, 3]}}
  - {name: garage, kind: building, height: 2.5, rect: {at: [31, 9.5], size: [4, 3]}}
  - {name: garage, kind: building, height: 2.5, rect: {at: [17, 38.5], size: [4, 3]}}
  - {kind: woods, polygon: [[9.2, 10.3], [8.7, 12], [6.8, 12.7], [5.4, 13.2], [3.7, 12], [2.9, 10.2], [3.6, 8.8], [5.2, 8.2], [7.1, 7.9], [8.7, 8.9]]}
  - {kind: woods, polygon: [[38.8, 37.7], [39.3, 36], [41.2, 35.3], [42.6, 34.8], [44.3, 36], [45.1, 37.8], [44.4, 39.2], [42.8, 39.8], [40.9, 40.1], [39.3, 39.1]]}
  - {kind: wall, height: 1, rect: {at: [37.5, 20.8], size: [4, 0.6]}}
  - {kind: wall, height: 1, rect: {at: [10.5, 27.2], size: [4, 0.6]}}
  - {name: barricade, kind: wall, height: 1, rect: {at: [24.6, 14], size: [2.6, 0.6], angle: 20}}
  - {name: barricade, kind: wall, height: 1, rect: {at: [23.4, 34], size: [2.6, 0.6], angle: 20}}
  - {kind: rubble, polygon: [[14.3, 19.1], [14, 20.4], [13.1, 21.1], [12.3, 20.9], [11.1, 20], [11.1, 18.8], [11.3, 17.9], [12.1, 17.1], [12.9, 17.2], [14, 17.7]]}
  - {kind: rubble, polygon: [[33.7, 28.9], [34, 27.6], [34.9, 26.9], [35.7, 27.1], [36.9, 28], [36.9, 29.2], [36.7, 30.1], [35.9, 30.9], [35.1, 30.8], [34, 30.3]]}
objectives:
  - {name: Junction, at: [24, 24], radius: 3}
  - {name: West gate, at: [5, 24], radius: 3}
  - {name: East gate, at: [43, 24], radius: 3}
