format: 1
name: River Crossing
about: A slow river splits the table, and two bridges decide the battle.
size: [48, 48]
terrain:
  - {name: river, kind: water, polygon: [[0, 20], [10, 19], [20, 21.5], [30, 21], [40, 24], [48, 23], [48, 28], [38, 29], [28, 26.5], [18, 27], [8, 24], [0, 25]]}
  - {kind: road, rect: {at: [12, 24], size: [3, 48]}}
  - {kind: road, rect: {at: [36, 24], size: [3, 48]}}
  - {name: mill, kind: building, height: 3, rect: {at: [17, 14.5], size: [4, 4]}}
  - {name: mill, kind: building, height: 3, rect: {at: [31, 33.5], size: [4, 4]}}
  - {name: barn, kind: building, height: 2.5, rect: {at: [6.5, 13], size: [4, 5]}}
  - {name: barn, kind: building, height: 2.5, rect: {at: [41.5, 35], size: [4, 5]}}
  - {name: watchtower, kind: building, height: 4, rect: {at: [41, 17], size: [4, 4]}}
  - {name: watchtower, kind: building, height: 4, rect: {at: [7, 31], size: [4, 4]}}
  - {kind: woods, polygon: [[32.2, 15.7], [30.9, 17.5], [29.2, 18.4], [26.6, 18.5], [25.4, 17.5], [24.1, 15.8], [25.3, 14.5], [26.7, 13.5], [29, 13.3], [31.1, 14.8]]}
  - {kind: woods, polygon: [[15.8, 32.3], [17.1, 30.5], [18.8, 29.6], [21.4, 29.5], [22.6, 30.5], [23.9, 32.2], [22.7, 33.5], [21.3, 34.5], [19, 34.7], [16.9, 33.2]]}
  - {kind: hill, height: 1, polygon: [[30, 7.8], [29.4, 9.5], [27.8, 10.6], [24.1, 10.9], [22.5, 9.5], [21.8, 8], [22.5, 6.6], [24.2, 5], [27.8, 5.1], [29.5, 6.6]]}
  - {kind: hill, height: 1, polygon: [[18, 40.2], [18.6, 38.5], [20.2, 37.4], [23.9, 37.1], [25.5, 38.5], [26.2, 40], [25.5, 41.4], [23.8, 43], [20.2, 42.9], [18.5, 41.4]]}
  - {kind: hill, height: 2, polygon: [[28.6, 7.9], [28.2, 8.7], [27.2, 9.3], [24.7, 9.5], [23.7, 8.7], [23.2, 8], [23.8, 7.3], [24.7, 6.4], [27.3, 6.5], [28.3, 7.3]]}
  - {kind: hill, height: 2, polygon: [[19.4, 40.1], [19.8, 39.3], [20.8, 38.7], [23.3, 38.5], [24.3, 39.3], [24.8, 40], [24.2, 40.7], [23.3, 41.6], [20.7, 41.5], [19.7, 40.7]]}
  - {kind: wall, height: 1, rect: {at: [33, 20.2], size: [2.4, 0.6], angle: 10}}
  - {kind: wall, height: 1, rect: {at: [15, 27.8], size: [2.4, 0.6], angle: 10}}
  - {kind: rock, height: 2.5, polygon: [[46.6, 8.9], [45.9, 10.1], [44.2, 10], [43.4, 9.3], [44.1, 8], [46, 8.1]]}
  - {kind: rock, height: 2.5, polygon: [[1.4, 39.1], [2.1, 37.9], [3.8, 38], [4.6, 38.7], [3.9, 40], [2, 39.9]]}
objectives:
  - {name: West bridge, at: [12, 22], radius: 3}
  - {name: East bridge, at: [36, 26], radius: 3}
