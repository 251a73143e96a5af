format: 1
name: Freight Docks
about: Cranes, gantries and stacked containers between two basins. The same when turned half round.
size: [60, 44]
theme: ash
terrain:
  - {kind: road, rect: {at: [30, 22], size: [4, 44]}}
  - {name: signal gantry, kit: gantry, at: [30, 22]}
  - {name: basin, kind: water, polygon: [[0, 18.5], [17, 18.5], [18.5, 20], [18.5, 24], [17, 25.5], [0, 25.5]]}
  - {name: basin, kind: water, polygon: [[60, 25.5], [43, 25.5], [41.5, 24], [41.5, 20], [43, 18.5], [60, 18.5]]}
  - {kind: road, rect: {at: [14, 15.5], size: [28, 3.5]}}
  - {kind: road, rect: {at: [46, 28.5], size: [28, 3.5]}}
  - {kit: bridge, at: [7, 22], angle: 90}
  - {kit: bridge, at: [53, 22], angle: 270}
  - {kit: crane, at: [15, 15.5], angle: 90}
  - {kit: crane, at: [45, 28.5], angle: 270}
  - {name: transit shed, kit: hangar, at: [41.5, 13.5], angle: 180, look: steel}
  - {name: transit shed, kit: hangar, at: [18.5, 30.5], look: steel}
  - {kit: high-gantry, at: [53.5, 12.5]}
  - {kit: high-gantry, at: [6.5, 31.5], angle: 180}
  - {kit: fuel-tanks, at: [7, 9.5]}
  - {kit: fuel-tanks, at: [53, 34.5], angle: 180}
  - {kit: container-stack, at: [23.5, 10.5]}
  - {kit: container-stack, at: [36.5, 33.5], angle: 180}
  - {kit: container, at: [34.2, 14], angle: 90}
  - {kit: container, at: [25.8, 30], angle: 270}
  - {kit: container-stack, at: [22, 21.5], angle: 90, mirrored: true}
  - {kit: container-stack, at: [38, 22.5], angle: 270, mirrored: true}
  - {kit: container-arch, at: [16.5, 6.5]}
  - {kit: container-arch, at: [43.5, 37.5], angle: 180}
  - {name: customs house, kit: l-ruin-1, at: [36, 4.5], angle: 180}
  - {name: customs house, kit: l-ruin-1, at: [24, 39.5]}
  - {kind: woods, polygon: [[53.5, 4.9], [52.2, 6.1], [50.3, 6.9], [47.7, 6.3], [46.4, 5.3], [46.9, 3.4], [48.7, 2.2], [50.9, 2.1], [53, 3.2]]}
  - {kind: woods, polygon: [[6.5, 39.1], [7.8, 37.9], [9.7, 37.1], [12.3, 37.7], [13.6, 38.7], [13.1, 40.6], [11.3, 41.8], [9.1, 41.9], [7, 40.8]]}
  - {name: scrap, kind: rubble, polygon: [[26.7, 4.3], [25.7, 5.1], [24.3, 5.2], [23.2, 4.6], [23.7, 3.2], [24.9, 2.8], [26.5, 3.1]]}
  - {name: scrap, kind: rubble, polygon: [[33.3, 39.7], [34.3, 38.9], [35.7, 38.8], [36.8, 39.4], [36.3, 40.8], [35.1, 41.2], [33.5, 40.9]]}
zones:
  - {name: South, rect: {at: [30, 2.5], size: [60, 5]}}
  - {name: North, rect: {at: [30, 41.5], size: [60, 5]}}
objectives:
  - {name: Signal gantry, at: [30, 22, 3], radius: 3}
  - {name: West bridge, at: [7, 22], radius: 3}
  - {name: East bridge, at: [53, 22], radius: 3}
