# The skirmish that bots play beside the main menu.
name: At the bridge
rounds: 6
map:
  name: At the bridge
  size: [38, 38]
  terrain:
    - {kind: water, line: {points: [[15, -1], [15.5, 7], [18, 13], [18, 18], [19, 24], [23, 30], [23.5, 39]], width: 4, curved: true}}
    - {kit: bridge, at: [18, 18]}
    - {kind: road, line: {points: [[-1, 16], [4, 16.5], [9, 18], [12.5, 18]], width: 4, curved: true}}
    - {kind: road, line: {points: [[39, 19.5], [32, 19], [27, 18], [23.5, 18]], width: 4, curved: true}}
    - {kit: l-ruin-2, at: [11.5, 26], angle: 180, mirrored: true, look: concrete}
    - {kit: l-ruin-2, at: [27.5, 26], angle: 180, look: brick}
    - {name: tenement, kind: building, height: 5, rect: {at: [4, 31], size: [5, 5]}}
    - {kind: building, look: glass, height: 6, rect: {at: [14, 33.5], size: [5, 4]}}
    - {kit: container-stack, at: [10.5, 7.5], angle: 15}
    - {kit: container, at: [29, 7], angle: 340}
    - {kind: woods, circle: {at: [18.3, 29], radius: 1.9}}
    - {kind: woods, circle: {at: [21, 5.5], radius: 2.4}}
    - {kind: woods, circle: {at: [3.5, 23], radius: 2.4}}
    - {kind: woods, circle: {at: [30, 33.5], radius: 2.3}}
    - {kind: rubble, circle: {at: [31, 13.5], radius: 1.6}}
    - {kind: crater, circle: {at: [24.5, 9.5], radius: 1.1}}
forces:
  - name: Lancers
    units:
      - {unit: gundam, at: [14.5, 18], facing: 350}
      - {unit: guncannon, at: [10.5, 13.8], facing: 10}
      - {unit: gm-sniper, at: [14, 22], facing: 340}
  - name: Raiders
    units:
      - {unit: zaku-ii-veteran, at: [22.5, 13.5], facing: 160}
      - {unit: dom, at: [26, 18], facing: 180}
      - {unit: gouf-custom, at: [23, 22.3], facing: 200}
