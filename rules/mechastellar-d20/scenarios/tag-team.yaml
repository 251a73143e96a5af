rules: mechastellar-d20
name: Tag team
about: "Two against two, from the four corners of a town. Allies spot for each other, and win together."
victory: wipe-out
rounds: 6
teams: [west, east, west, east]
forces:
  - {name: Spearhead, units: [gundam, zaku-ii-veteran]}
  - {name: Spearhead, units: [gundam, zaku-ii-veteran]}
  - {name: Support, units: [guncannon, dom, zaku-ii-bazooka]}
  - {name: Support, units: [guncannon, dom, zaku-ii-bazooka]}
map:
  name: Four corners
  size: [48, 48]
  terrain:
    - {kind: road, rect: {at: [24, 24], size: [48, 3]}}
    - {kind: road, rect: {at: [24, 24], size: [3, 48]}}
    - {kind: wall, height: 1, rect: {at: [14.5, 38], size: [3.5, 0.6]}}
    - {kind: wall, height: 1, rect: {at: [10, 14.5], size: [3.5, 0.6], angle: 90}}
    - {kind: wall, height: 1, rect: {at: [33.5, 10], size: [3.5, 0.6]}}
    - {kind: wall, height: 1, rect: {at: [38, 33.5], size: [3.5, 0.6], angle: 90}}
    - {kind: building, height: 2.5, rect: {at: [18, 14.5], size: [6, 3], angle: 90}}
    - {kind: building, height: 2.5, rect: {at: [33.5, 18], size: [6, 3]}}
    - {kind: building, height: 2.5, rect: {at: [30, 33.5], size: [6, 3], angle: 90}}
    - {kind: building, height: 2.5, rect: {at: [14.5, 30], size: [6, 3]}}
    - {kind: building, height: 3.5, rect: {at: [43, 15], size: [5, 5]}}
    - {kind: building, height: 3.5, rect: {at: [33, 43], size: [5, 5], angle: 90}}
    - {kind: building, height: 3.5, rect: {at: [5, 33], size: [5, 5]}}
    - {kind: building, height: 3.5, rect: {at: [15, 5], size: [5, 5], angle: 90}}
    - {kind: building, height: 3, rect: {at: [44, 34], size: [6.5, 3], angle: 90}}
    - {kind: building, height: 3, rect: {at: [14, 44], size: [6.5, 3]}}
    - {kind: building, height: 3, rect: {at: [4, 14], size: [6.5, 3], angle: 90}}
    - {kind: building, height: 3, rect: {at: [34, 4], size: [6.5, 3]}}
    - {kind: woods, polygon: [[5.5, 45.5], [3.9, 44.8], [3.2, 42.6], [3.1, 40.8], [4.3, 39.4], [5.7, 38.5], [7.4, 39.9], [7.9, 41.6], [7.8, 43.7], [6.8, 44.7]]}
    - {kind: woods, polygon: [[2.5, 5.5], [3.2, 3.9], [5.4, 3.2], [7.2, 3.1], [8.6, 4.3], [9.5, 5.7], [8.1, 7.4], [6.4, 7.9], [4.3, 7.8], [3.3, 6.8]]}
    - {kind: woods, polygon: [[42.5, 2.5], [44.1, 3.2], [44.8, 5.4], [44.9, 7.2], [43.7, 8.6], [42.3, 9.5], [40.6, 8.1], [40.1, 6.4], [40.2, 4.3], [41.2, 3.3]]}
    - {kind: woods, polygon: [[45.5, 42.5], [44.8, 44.1], [42.6, 44.8], [40.8, 44.9], [39.4, 43.7], [38.5, 42.3], [39.9, 40.6], [41.6, 40.1], [43.7, 40.2], [44.7, 41.2]]}
    - {kind: building, height: 2.5, rect: {at: [37, 28], size: [5, 3.5]}}
    - {kind: building, height: 2.5, rect: {at: [20, 37], size: [5, 3.5], angle: 90}}
    - {kind: building, height: 2.5, rect: {at: [11, 20], size: [5, 3.5]}}
    - {kind: building, height: 2.5, rect: {at: [28, 11], size: [5, 3.5], angle: 90}}
  zones:
    - {name: South-west, polygon: [[0, 0], [14.4, 0], [0, 14.4]]}
    - {name: North-east, polygon: [[48, 48], [33.6, 48], [48, 33.6]]}
    - {name: North-west, polygon: [[0, 48], [14.4, 48], [0, 33.6]]}
    - {name: South-east, polygon: [[48, 0], [33.6, 0], [48, 14.4]]}
  objectives:
    - {name: Center, at: [24, 24]}
    - {name: South post, at: [24, 9.6]}
    - {name: East post, at: [38.4, 24]}
    - {name: North post, at: [24, 38.4]}
    - {name: West post, at: [9.6, 24]}
