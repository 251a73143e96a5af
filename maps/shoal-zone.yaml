format: 1
name: Shoal Zone
about: Asteroids and wrecks in space. Nothing stands on them, and there is no High Ground.
size: [48, 48]
environment: space
terrain:
  - {name: wreck, kind: wall, height: 3, rect: {at: [24, 24], size: [9, 2.4], angle: 30}}
  - {name: asteroid, kind: rock, height: 5, polygon: [[15.8, 16.7], [14.4, 18.8], [12.6, 19.7], [10, 19.5], [9.1, 18.1], [8.9, 15.8], [10.6, 14.8], [12.6, 14.2], [14.8, 14.9]]}
  - {name: asteroid, kind: rock, height: 5, polygon: [[32.2, 31.3], [33.6, 29.2], [35.4, 28.3], [38, 28.5], [38.9, 29.9], [39.1, 32.2], [37.4, 33.2], [35.4, 33.8], [33.2, 33.1]]}
  - {name: asteroid, kind: rock, height: 4, polygon: [[36, 13.3], [35, 14.2], [32.7, 15.2], [31, 14.4], [30.2, 12.9], [31.2, 11.5], [32.9, 10.9], [35.3, 11.4]]}
  - {name: asteroid, kind: rock, height: 4, polygon: [[12, 34.7], [13, 33.8], [15.3, 32.8], [17, 33.6], [17.8, 35.1], [16.8, 36.5], [15.1, 37.1], [12.7, 36.6]]}
  - {name: asteroid, kind: rock, height: 3, polygon: [[44.4, 21.8], [43.8, 23.4], [41.9, 23.8], [40.5, 23.7], [39.8, 22.1], [40.6, 20.4], [42.2, 20.1], [43.6, 20.8]]}
  - {name: asteroid, kind: rock, height: 3, polygon: [[3.6, 26.2], [4.2, 24.6], [6.1, 24.2], [7.5, 24.3], [8.2, 25.9], [7.4, 27.6], [5.8, 27.9], [4.4, 27.2]]}
  - {name: asteroid, kind: rock, height: 2.5, polygon: [[23.4, 10.9], [23, 12], [21.9, 12.3], [20.4, 11.4], [20.7, 10.3], [21.7, 9.7], [22.8, 9.9]]}
  - {name: asteroid, kind: rock, height: 2.5, polygon: [[24.6, 37.1], [25, 36], [26.1, 35.7], [27.6, 36.6], [27.3, 37.7], [26.3, 38.3], [25.2, 38.1]]}
  - {name: asteroid, kind: rock, height: 1.6, polygon: [[5.6, 11.2], [4.7, 12], [3.5, 12.2], [2.5, 11], [3.2, 10], [4.6, 9.9]]}
  - {name: asteroid, kind: rock, height: 1.6, polygon: [[42.4, 36.8], [43.3, 36], [44.5, 35.8], [45.5, 37], [44.8, 38], [43.4, 38.1]]}
  - {name: wreck, kind: wall, height: 1.5, rect: {at: [42, 9.5], size: [4, 1], angle: -25}}
  - {name: wreck, kind: wall, height: 1.5, rect: {at: [6, 38.5], size: [4, 1], angle: -25}}
  - {name: debris, kind: rubble, polygon: [[33.5, 20.1], [33, 21.2], [31.6, 21.9], [30.5, 21.7], [28.9, 20.9], [28.8, 19.8], [29.2, 19], [30.3, 18.3], [31.4, 18.4], [33, 18.8]]}
  - {name: debris, kind: rubble, polygon: [[14.5, 27.9], [15, 26.8], [16.4, 26.1], [17.5, 26.3], [19.1, 27.1], [19.2, 28.2], [18.8, 29], [17.7, 29.7], [16.6, 29.6], [15, 29.2]]}
objectives:
  - {name: Port beacon, at: [13, 25], radius: 3}
  - {name: Starboard beacon, at: [35, 23], radius: 3}
