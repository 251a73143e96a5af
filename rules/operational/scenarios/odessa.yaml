rules: operational
name: Odessa
about: "Forty Federation counters, few of them suits, roll toward Zeon's mines. Hold them to score."
victory: objectives
rounds: 8
forces:
  - name: Federation army
    units:
      - {unit: tank, count: 14}
      - {unit: gundam-squadron, count: 2}
      - {unit: gm-squadron, count: 2}
      - white-base-squadron
      - {unit: aircraft, count: 6}
      - {unit: infantry, count: 9}
      - {unit: artillery, count: 4}
      - {unit: landship, count: 2}
  - name: Zeon mining corps
    units:
      - {unit: zaku-ii-squadron, count: 9}
      - {unit: gouf-squadron, count: 3}
      - {unit: dom-squadron, count: 2}
      - {unit: tank, count: 4}
      - {unit: aircraft, count: 2}
      - {unit: infantry, count: 4}
      - {unit: artillery, count: 2}
      - landship
map:
  name: Odessa
  size: [60, 44]
  theme: desert
  terrain:
    - {kind: road, rect: {at: [30, 27], size: [62, 2]}}
    - {kind: road, rect: {at: [30, 22], size: [2, 46]}}
    - {name: Black Sea, kind: water, polygon: [[49, 0], [60, 0], [60, 22], [56, 19], [54, 12], [50, 7]]}
    - {name: mine, kind: crater, circle: {at: [8, 30], radius: 1.8}}
    - {name: mine, kind: crater, circle: {at: [52, 31], radius: 1.8}}
    - {name: mine, kind: crater, circle: {at: [21, 19], radius: 1.6}}
    - {name: mine, kind: crater, circle: {at: [41, 17], radius: 1.4}}
    - {name: earthwork, kind: wall, height: 0.8, rect: {at: [14, 23], size: [7, 0.7], angle: 8}}
    - {name: earthwork, kind: wall, height: 0.8, rect: {at: [46, 23], size: [7, 0.7], angle: -8}}
    - {name: earthwork, kind: wall, height: 0.8, rect: {at: [24, 24.5], size: [4, 0.7]}}
    - {name: earthwork, kind: wall, height: 0.8, rect: {at: [36, 24.5], size: [4, 0.7]}}
    - {name: refinery, kind: building, height: 2, rect: {at: [23, 31], size: [3, 2.5]}}
    - {name: refinery, kind: building, height: 2, rect: {at: [37, 31], size: [3, 2.5]}}
    - {kind: hill, polygon: [[10.9, 16.8], [10.1, 18.7], [8.2, 19.7], [4.2, 19.5], [3.1, 17.7], [3.1, 16.0], [4.7, 14.9], [7.5, 13.8], [10.9, 15.2]]}
    - {kind: rubble, polygon: [[37.7, 14.2], [37.4, 15.2], [35.3, 16.1], [33.5, 15.4], [32.1, 14.6], [32.5, 13.4], [33.7, 12.5], [35.9, 12.0], [37.1, 12.8]]}
  zones:
    - {name: Federation line, rect: {at: [27, 5], size: [54, 10]}}
    - {name: Mining base, rect: {at: [30, 38.5], size: [60, 11]}}
  objectives:
    - {name: West mine, at: [14, 27], radius: 3}
    - {name: Headquarters, at: [30, 28], radius: 3}
    - {name: East mine, at: [46, 27], radius: 3}
