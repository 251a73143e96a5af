format: 1
name: Old Town
about: Brick ruins on both banks of a river, with one road bridge between them. The same when turned half round.
size: [60, 44]
terrain:
  - {name: river, kind: water, line: {points: [[25, -1], [24.5, 6], [28.5, 14], [30, 22], [31.5, 30], [35.5, 38], [35, 45]], width: 4.5, curved: true}}
  - {kit: bridge, at: [30, 22]}
  - {kind: road, line: {points: [[-1, 18], [8, 18.5], [16, 21.5], [21, 22], [24.5, 22]], width: 4, curved: true}}
  - {kind: road, line: {points: [[61, 26], [52, 25.5], [44, 22.5], [39, 22], [35.5, 22]], width: 4, curved: true}}
  - {kit: footbridge, at: [25.2, 7.5], angle: 335}
  - {kit: footbridge, at: [34.8, 36.5], angle: 155}
  - {name: mill, kit: u-ruin-2, at: [19, 31], angle: 180}
  - {name: mill, kit: u-ruin-2, at: [41, 13]}
  - {name: warehouse, kit: l-ruin-3, at: [16.4, 12.5], angle: 180, mirrored: true}
  - {name: warehouse, kit: l-ruin-3, at: [43.6, 31.5], mirrored: true}
  - {name: cottage, kit: l-ruin-1, at: [26, 39], look: stone}
  - {name: cottage, kit: l-ruin-1, at: [34, 5], angle: 180, look: stone}
  - {name: tenement, kind: building, height: 6, look: brick, rect: {at: [9.5, 36.5], size: [5, 5]}}
  - {name: tenement, kind: building, height: 6, look: brick, rect: {at: [50.5, 7.5], size: [5, 5]}}
  - {name: chapel, kit: small-l-ruin, at: [7, 7], angle: 90}
  - {name: chapel, kit: small-l-ruin, at: [53, 37], angle: 270}
  - {kit: container, at: [11.5, 25.5], angle: 70}
  - {kit: container, at: [48.5, 18.5], angle: 250}
  - {kind: woods, polygon: [[20.9, 40.2], [20, 41.6], [17.8, 42.4], [15.7, 41.9], [14.3, 40.7], [14.8, 38.8], [16.1, 37.5], [18.2, 37.3], [20.1, 38.6]]}
  - {kind: woods, polygon: [[39.1, 3.8], [40, 2.4], [42.2, 1.6], [44.3, 2.1], [45.7, 3.3], [45.2, 5.2], [43.9, 6.5], [41.8, 6.7], [39.9, 5.4]]}
  - {kind: woods, polygon: [[19.6, 3.4], [18.7, 4.6], [16.5, 5.6], [13.7, 4.8], [12.4, 3.9], [12.2, 2.3], [14.8, 1.2], [17, 1], [19.4, 1.8]]}
  - {kind: woods, polygon: [[40.4, 40.6], [41.3, 39.4], [43.5, 38.4], [46.3, 39.2], [47.6, 40.1], [47.8, 41.7], [45.2, 42.8], [43, 43], [40.6, 42.2]]}
  - {kind: woods, polygon: [[6.5, 27.8], [5.7, 29.7], [4.3, 30.9], [2.3, 29.9], [1.5, 28.6], [1.5, 26], [3.3, 24.4], [5, 24.4], [6, 25.8]]}
  - {kind: woods, polygon: [[53.5, 16.2], [54.3, 14.3], [55.7, 13.1], [57.7, 14.1], [58.5, 15.4], [58.5, 18], [56.7, 19.6], [55, 19.6], [54, 18.2]]}
  - {kind: woods, polygon: [[28.1, 28.8], [27.7, 30.6], [26.8, 31.5], [25.8, 30.9], [24.8, 29.3], [24.6, 27.3], [25, 26.2], [26.3, 26.1], [27.6, 27]]}
  - {kind: woods, polygon: [[31.9, 15.2], [32.3, 13.4], [33.2, 12.5], [34.2, 13.1], [35.2, 14.7], [35.4, 16.7], [35, 17.8], [33.7, 17.9], [32.4, 17]]}
  - {kind: rubble, polygon: [[25.4, 17.2], [24.8, 17.9], [23.3, 17.9], [22.2, 17.3], [22.3, 16.2], [23.5, 15.6], [24.9, 15.9]]}
  - {kind: rubble, polygon: [[34.6, 26.8], [35.2, 26.1], [36.7, 26.1], [37.8, 26.7], [37.7, 27.8], [36.5, 28.4], [35.1, 28.1]]}
zones:
  - {name: West, rect: {at: [5, 22], size: [10, 44]}}
  - {name: East, rect: {at: [55, 22], size: [10, 44]}}
objectives:
  - {name: Bridge, at: [30, 22], radius: 3}
  - {name: West mill loft, at: [19, 32.3, 3], radius: 2.5}
  - {name: East mill loft, at: [41, 11.7, 3], radius: 2.5}
