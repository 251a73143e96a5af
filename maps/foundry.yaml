format: 1
name: Foundry
about: Tall sheds and narrow yards, where blades get close.
size: [48, 36]
theme: ash
terrain:
  - {kind: road, rect: {at: [24, 18], size: [48, 3]}}
  - {name: chimney, kind: building, height: 6, circle: {at: [24, 18], radius: 2}}
  - {kind: road, rect: {at: [12.5, 18], size: [3, 36]}}
  - {kind: road, rect: {at: [35.5, 18], size: [3, 36]}}
  - {name: casting shed, kind: building, height: 4, rect: {at: [19, 12.5], size: [6, 4]}}
  - {name: casting shed, kind: building, height: 4, rect: {at: [29, 23.5], size: [6, 4]}}
  - {name: rolling mill, kind: building, height: 3, rect: {at: [29, 11.5], size: [5, 5]}}
  - {name: rolling mill, kind: building, height: 3, rect: {at: [19, 24.5], size: [5, 5]}}
  - {name: store, kind: building, height: 3, rect: {at: [6, 12], size: [5, 5]}}
  - {name: store, kind: building, height: 3, rect: {at: [42, 24], size: [5, 5]}}
  - {name: gas tank, kind: building, height: 4.5, circle: {at: [41, 13], radius: 2.2}}
  - {name: gas tank, kind: building, height: 4.5, circle: {at: [7, 23], radius: 2.2}}
  - {kind: wall, height: 2, rect: {at: [35.5, 9.5], size: [3, 0.6]}}
  - {kind: wall, height: 2, rect: {at: [12.5, 26.5], size: [3, 0.6]}}
  - {name: slag, kind: rubble, polygon: [[46.1, 7.4], [45.4, 8.4], [44.6, 8.9], [43.3, 9], [42.7, 8.4], [42.1, 7.4], [42.6, 6.7], [43.3, 6], [44.5, 5.9], [45.5, 6.8]]}
  - {name: slag, kind: rubble, polygon: [[1.9, 28.6], [2.6, 27.6], [3.4, 27.1], [4.7, 27], [5.3, 27.6], [5.9, 28.6], [5.4, 29.3], [4.7, 30], [3.5, 30.1], [2.5, 29.2]]}
  - {name: loading dock, kind: building, height: 1, rect: {at: [24, 6], size: [4, 2]}}
  - {name: loading dock, kind: building, height: 1, rect: {at: [24, 30], size: [4, 2]}}
zones:
  - {name: South, rect: {at: [24, 3], size: [48, 6]}}
  - {name: North, rect: {at: [24, 33], size: [48, 6]}}
objectives:
  - {name: West yard, at: [12.5, 18], radius: 3}
  - {name: East yard, at: [35.5, 18], radius: 3}
