name: A club's shelf
pieces:
  - {name: Office, kind: building, height: 3.5, size: [5, 4], count: 2}
  - {kind: hill, radius: 4, steps: 2}
  - {kind: wall, height: 2, polygon: [[0, 0], [4, 0], [4, 1], [1, 1], [1, 3], [0, 3]]}
