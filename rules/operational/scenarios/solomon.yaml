rules: operational
name: Solomon
about: "The Federation fleet storms Zeon's asteroid fortress, under its guns."
victory: wipe-out
rounds: 10
forces:
  - name: Federation fleet
    units:
      - white-base-squadron
      - {unit: gm-squadron, count: 12}
      - {unit: guncannon-squadron, count: 2}
      - {unit: aircraft, count: 4}
      - {unit: warship, count: 5}
  - name: Solomon garrison
    units:
      - {unit: dom-squadron, count: 4}
      - gelgoog-squadron
      - {unit: zaku-ii-squadron, count: 12}
      - {unit: aircraft, count: 2}
      - {unit: warship, count: 3}
      - {unit: fortress-battery, name: West battery, at: [21.5, 37]}
      - {unit: fortress-battery, name: Main battery, at: [27, 33.4]}
      - {unit: fortress-battery, name: East battery, at: [32.5, 37]}
map:
  name: Solomon
  size: [54, 44]
  environment: space
  terrain:
    - {name: Solomon, kind: rock, height: 8, polygon: [[27, 44], [21, 44], [22.5, 41], [19, 38.5], [24, 38], [27, 34.5], [30, 38], [35, 38.5], [31.5, 41], [33, 44]]}
    - {name: asteroid, kind: rock, height: 4, polygon: [[13.1, 22.0], [12.8, 23.4], [10.1, 23.8], [8.9, 22.9], [8.9, 21.0], [10.7, 20.2], [12.6, 20.6]]}
    - {name: asteroid, kind: rock, height: 4, polygon: [[44.4, 19.8], [42.9, 21.5], [41.1, 22.0], [40.2, 20.7], [40.4, 19.0], [41.9, 18.0], [43.0, 18.4]]}
    - {name: asteroid, kind: rock, height: 2, polygon: [[27.5, 19.1], [26.9, 20.1], [25.8, 20.0], [24.8, 19.3], [24.9, 18.4], [25.8, 17.8], [27.1, 18.2]]}
    - {name: asteroid, kind: rock, height: 2, polygon: [[50.2, 28.1], [49.7, 28.9], [48.5, 29.2], [47.8, 28.5], [47.8, 27.7], [48.7, 26.9], [50.0, 27.2]]}
    - {name: asteroid, kind: rock, height: 2, polygon: [[6.2, 13.9], [5.7, 15.0], [4.9, 15.3], [3.9, 14.3], [3.9, 13.5], [4.9, 12.9], [5.7, 13.0]]}
    - {name: wreck, kind: wall, height: 1.5, rect: {at: [34, 25], size: [4, 1], angle: 25}}
  zones:
    - {name: Fleet, rect: {at: [27, 5], size: [54, 10]}}
    - {name: Fortress, rect: {at: [27, 36], size: [54, 12]}}
