format: 1
name: Desert Airfield
about: Hangars and bunkers round a raised landing pad, beside an oasis. The same when turned half round.
size: [48, 48]
theme: desert
terrain:
  - {name: runway, kind: road, rect: {at: [24, 24], size: [48, 5]}}
  - {kit: landing-pad, at: [24, 24]}
  - {name: taxiway, kind: road, line: {points: [[36, 21.5], [36, 16]], width: 4}}
  - {name: taxiway, kind: road, line: {points: [[12, 26.5], [12, 32]], width: 4}}
  - {kit: hangar, at: [36, 13], angle: 180}
  - {kit: hangar, at: [12, 35]}
  - {kit: bunker, at: [22, 12.5], angle: 180}
  - {kit: bunker, at: [26, 35.5]}
  - {kit: watchtower, at: [14.5, 18]}
  - {kit: watchtower, at: [33.5, 30], angle: 180}
  - {name: oasis, kind: water, polygon: [[9.4, 13.9], [8.1, 15.1], [6.2, 14.8], [4.1, 13.6], [2.9, 11.6], [4.2, 10.4], [6.3, 10.3], [8.2, 10.8], [9.5, 12]]}
  - {name: oasis, kind: water, polygon: [[38.6, 34.1], [39.9, 32.9], [41.8, 33.2], [43.9, 34.4], [45.1, 36.4], [43.8, 37.6], [41.7, 37.7], [39.8, 37.2], [38.5, 36]]}
  - {name: grove, kind: woods, polygon: [[13.9, 10.9], [13, 12.4], [11.9, 12.9], [10.3, 12.7], [9.4, 11], [9.7, 8.6], [11, 7.6], [12, 7.4], [13.4, 8.6]]}
  - {name: grove, kind: woods, polygon: [[34.1, 37.1], [35, 35.6], [36.1, 35.1], [37.7, 35.3], [38.6, 37], [38.3, 39.4], [37, 40.4], [36, 40.6], [34.6, 39.4]]}
  - {name: grove, kind: woods, polygon: [[5.1, 17.5], [4.4, 18.3], [3, 18.8], [1.7, 18.7], [0.9, 17.5], [1.1, 16.4], [1.9, 15.8], [3.7, 15.6], [5, 16.3]]}
  - {name: grove, kind: woods, polygon: [[42.9, 30.5], [43.6, 29.7], [45, 29.2], [46.3, 29.3], [47.1, 30.5], [46.9, 31.6], [46.1, 32.2], [44.3, 32.4], [43, 31.7]]}
  - {kit: barricade, at: [43, 19.3], angle: 180}
  - {kit: barricade, at: [5, 28.7]}
  - {kit: burning-wreck, at: [27.8, 17.3], angle: 200}
  - {kit: burning-wreck, at: [20.2, 30.7], angle: 20}
  - {name: barracks, kit: u-ruin-1, at: [17, 4.2], angle: 180}
  - {name: barracks, kit: u-ruin-1, at: [31, 43.8]}
  - {kit: container, at: [29, 6], angle: 20}
  - {kit: container, at: [19, 42], angle: 200}
  - {kind: rock, height: 3, polygon: [[45.9, 8.2], [45.3, 9.2], [43.4, 9.4], [42.3, 8.4], [42.7, 7], [44.1, 6.6], [45.4, 7]]}
  - {kind: rock, height: 3, polygon: [[2.1, 39.8], [2.7, 38.8], [4.6, 38.6], [5.7, 39.6], [5.3, 41], [3.9, 41.4], [2.6, 41]]}
  - {kind: crater, circle: {at: [34, 4], radius: 1.4}}
  - {kind: crater, circle: {at: [14, 44], radius: 1.4}}
zones:
  - {name: South, rect: {at: [24, 3.5], size: [48, 7]}}
  - {name: North, rect: {at: [24, 44.5], size: [48, 7]}}
objectives:
  - {name: Landing pad, at: [24, 24, 3], radius: 3}
  - {name: West runway, at: [8, 24], radius: 3}
  - {name: East runway, at: [40, 24], radius: 3}
