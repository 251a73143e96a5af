rules: operational
name: Jaburo
about: "About fifty Zeon suits, as 17 counters, drop on the Federation's headquarters and its forty counters."
victory: wipe-out
rounds: 8
forces:
  - name: Zeon assault
    units:
      - {unit: dom-squadron, count: 6}
      - {unit: gouf-squadron, count: 5}
      - {unit: zaku-ii-squadron, count: 6}
      - {unit: aircraft, count: 10}
  - name: Jaburo garrison
    units:
      - {unit: gm-squadron, count: 4}
      - white-base-squadron
      - {unit: tank, count: 10}
      - guntank-squadron
      - {unit: aircraft, count: 4}
      - {unit: infantry, count: 16}
      - {unit: artillery, count: 4}
map:
  name: Jaburo
  size: [60, 44]
  terrain:
    - {name: Amazon, kind: water, polygon: [[0, 17], [12, 15], [24, 18], [38, 15], [50, 17], [60, 15], [60, 19], [50, 21], [38, 19], [24, 22], [12, 19], [0, 21]]}
    - {kind: road, rect: {at: [16, 24], size: [2.5, 26]}}
    - {kind: road, rect: {at: [44, 24], size: [2.5, 26]}}
    - {kind: road, rect: {at: [30, 31], size: [30, 2]}}
    - {name: jungle, kind: woods, height: 1.2, polygon: [[10.9, 12.3], [9.7, 13.9], [6.8, 14.3], [3.5, 14.0], [1.8, 13.0], [2.1, 11.1], [3.0, 10.0], [6.6, 9.6], [9.6, 10.5]]}
    - {name: jungle, kind: woods, height: 1.2, polygon: [[35.3, 12.8], [34.2, 13.7], [30.8, 14.5], [27.1, 14.5], [24.5, 13.3], [25.3, 11.6], [26.7, 10.9], [31.5, 10.4], [34.0, 11.1]]}
    - {name: jungle, kind: woods, height: 1.2, polygon: [[58.3, 10.8], [57.9, 12.4], [54.3, 13.7], [51.3, 13.3], [50.3, 12.1], [49.8, 9.8], [51.5, 8.7], [55.0, 8.4], [56.9, 9.5]]}
    - {name: jungle, kind: woods, height: 1.2, polygon: [[10.0, 26.0], [9.9, 28.0], [6.8, 28.5], [4.4, 28.5], [1.9, 26.8], [2.2, 25.2], [4.4, 23.3], [6.4, 23.4], [8.7, 24.0]]}
    - {name: jungle, kind: woods, height: 1.2, polygon: [[58.0, 26.1], [57.7, 27.6], [55.2, 29.2], [52.2, 28.7], [49.9, 26.8], [50.1, 24.6], [51.6, 23.6], [54.2, 23.1], [57.5, 23.8]]}
    - {name: jungle, kind: woods, height: 1.2, polygon: [[39.4, 24.2], [38.7, 25.0], [36.8, 25.7], [34.4, 25.9], [33.3, 24.7], [32.9, 23.1], [34.7, 22.2], [37.0, 22.1], [39.0, 22.8]]}
    - {name: bunker, kind: building, height: 1.6, rect: {at: [22, 27.5], size: [2.5, 2]}}
    - {name: bunker, kind: building, height: 1.6, rect: {at: [38, 28.3], size: [2.5, 2]}}
    - {name: blast wall, kind: wall, height: 0.8, rect: {at: [11.5, 29], size: [4, 0.7], angle: -20}}
    - {name: blast wall, kind: wall, height: 0.8, rect: {at: [48.5, 29], size: [4, 0.7], angle: 20}}
  zones:
    - {name: Drop, rect: {at: [30, 5], size: [60, 10]}}
    - {name: Jaburo, rect: {at: [30, 38.5], size: [60, 11]}}
