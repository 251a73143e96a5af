format: 1
name: Broken Field
about: Open desert with long fire lanes, craters and the walls of a lost town.
size: [48, 48]
theme: desert
terrain:
  - {kind: road, rect: {at: [24, 24], size: [70, 3], angle: 24}}
  - {name: blockhouse, kind: building, height: 3, rect: {at: [27, 28.5], size: [4, 4], angle: 24}}
  - {name: ruin, kind: wall, height: 2.5, polygon: [[9, 13], [15, 13.5], [14.9, 14.1], [9.5, 13.7], [9.2, 17], [8.7, 17]]}
  - {name: ruin, kind: wall, height: 2.5, polygon: [[39, 36], [33.1, 35], [33.2, 34.4], [38.5, 35.3], [39.1, 32], [39.7, 32.1]]}
  - {name: ruin, kind: wall, height: 2.5, polygon: [[34, 13], [35, 16.9], [34.5, 17], [33.6, 13.7], [29.3, 14.9], [29.2, 14.3]]}
  - {name: ruin, kind: wall, height: 2.5, polygon: [[13, 34], [12.3, 30.1], [12.9, 30], [13.5, 33.3], [16.8, 32.7], [16.9, 33.3]]}
  - {name: ruin, kind: wall, height: 1.5, polygon: [[19, 19], [20.4, 15.2], [20.9, 15.4], [19.8, 18.6], [22, 19.5], [21.8, 20]]}
  - {kind: wall, height: 1, rect: {at: [41, 21], size: [5, 0.6], angle: -15}}
  - {kind: wall, height: 1, rect: {at: [6, 27], size: [5, 0.6], angle: 10}}
  - {kind: wall, height: 1.5, rect: {at: [23, 37], size: [4, 0.6], angle: -8}}
  - {kind: wall, height: 1.5, rect: {at: [26, 10], size: [4, 0.6], angle: 6}}
  - {kind: crater, circle: {at: [15.5, 26], radius: 2}}
  - {kind: crater, circle: {at: [34, 22], radius: 1.7}}
  - {kind: crater, circle: {at: [43, 10], radius: 1.5}}
  - {kind: rubble, polygon: [[14.6, 15.9], [13.9, 16.5], [12.6, 17.4], [11.2, 17.2], [10, 16.7], [9.8, 15.7], [10.1, 14.8], [11.3, 13.9], [13, 14.2], [13.8, 14.7]]}
  - {kind: rubble, polygon: [[38.4, 32.9], [38, 34], [36.6, 34.5], [35.5, 34.9], [34.3, 34.1], [33.7, 32.8], [34.2, 31.9], [35.4, 31.4], [36.9, 31.2], [38, 31.9]]}
  - {kind: rock, height: 2.5, polygon: [[5.8, 36.9], [5.2, 38], [3.9, 38.4], [2, 37.5], [2.4, 36.3], [3.6, 35.6], [5, 35.9]]}
  - {kind: rock, height: 2, polygon: [[6.1, 9.6], [5.2, 10.7], [3.5, 10.5], [3, 9.7], [4, 8.4], [5.4, 8.7]]}
  - {kind: hill, height: 1, polygon: [[47.2, 30], [47.1, 31.5], [45.4, 32.5], [42.8, 32.3], [41.2, 31.6], [40.8, 30.3], [41.4, 28.3], [43.2, 27.5], [44.8, 27.6], [46.9, 28.3]]}
objectives:
  - {name: Old square, at: [24, 23], radius: 3}
  - {name: North ruin, at: [15, 32], radius: 3}
  - {name: South ruin, at: [32, 16], radius: 3}
