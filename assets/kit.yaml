# The kit: ready-made compound pieces, each about its own middle. docs/layouts.md lists them.
# A map may hold nothing of a piece but its id, so a piece is never changed or removed. Add a new one instead.
kit:
  l-ruin-1:
    name: L ruin, one storey
    shelf: ruins
    about: Two broken walls with windows and a door.
    ruin: {shape: L, size: [6, 5], storeys: 1, look: brick}
  l-ruin-2:
    name: L ruin, two storeys
    shelf: ruins
    about: A corner with one upper floor.
    ruin: {shape: L, size: [8, 6], storeys: 2, look: brick}
  l-ruin-3:
    name: L ruin, three storeys
    shelf: ruins
    about: A tall corner with two upper floors.
    ruin: {shape: L, size: [9, 7], storeys: 3, windows: 3, look: concrete}
  small-l-ruin:
    name: Small L ruin
    shelf: ruins
    about: A tight corner, with room for one suit upstairs.
    ruin: {shape: L, size: [5, 5], storeys: 2, windows: 1, doors: 0, look: stone}
  long-l-ruin:
    name: Long L ruin
    shelf: ruins
    about: A street front of two storeys.
    ruin: {shape: L, size: [11, 5], storeys: 2, windows: 3, look: concrete}
  u-ruin-1:
    name: U ruin, one storey
    shelf: ruins
    about: Three broken walls round a yard.
    ruin: {shape: U, size: [7, 5], storeys: 1, look: stone}
  u-ruin-2:
    name: U ruin, two storeys
    shelf: ruins
    about: Three walls, and a floor along the back one.
    ruin: {shape: U, size: [8, 6], storeys: 2, look: brick}
  u-ruin-3:
    name: U ruin, three storeys
    shelf: ruins
    about: The shell of a block, with two upper floors.
    ruin: {shape: U, size: [10, 7], storeys: 3, windows: 3, doors: 2, look: concrete}
  bridge:
    name: Bridge
    shelf: crossings
    about: A road bridge for a river up to 7″ wide. Its ramps make the deck a free step up.
    parts:
      - {name: deck, kind: floor, look: asphalt, bottom: 0.8, height: 1.1, rect: {at: [0, 0], size: [8, 4.4]}}
      - {name: ramp, kind: floor, look: asphalt, bottom: 0, height: 0.55, rect: {at: [-4.75, 0], size: [1.5, 4.4]}}
      - {name: ramp, kind: floor, look: asphalt, bottom: 0, height: 0.55, rect: {at: [4.75, 0], size: [1.5, 4.4]}}
      - {name: pier, kind: wall, look: concrete, height: 0.8, rect: {at: [-2.2, 0], size: [0.7, 4.4]}}
      - {name: pier, kind: wall, look: concrete, height: 0.8, rect: {at: [2.2, 0], size: [0.7, 4.4]}}
      - {name: railing, kind: wall, look: steel, bottom: 1.1, height: 1.8, rect: {at: [0, -2.1], size: [8, 0.2]}}
      - {name: railing, kind: wall, look: steel, bottom: 1.1, height: 1.8, rect: {at: [0, 2.1], size: [8, 0.2]}}
  footbridge:
    name: Footbridge
    shelf: crossings
    about: A timber crossing, one suit wide.
    parts:
      - {name: deck, kind: floor, look: timber, bottom: 0.9, height: 1.1, rect: {at: [0, 0], size: [6, 2.2]}}
      - {name: ramp, kind: floor, look: timber, bottom: 0, height: 0.55, rect: {at: [-3.6, 0], size: [1.2, 2.2]}}
      - {name: ramp, kind: floor, look: timber, bottom: 0, height: 0.55, rect: {at: [3.6, 0], size: [1.2, 2.2]}}
      - {name: railing, kind: wall, look: timber, bottom: 1.1, height: 1.7, rect: {at: [0, -1.025], size: [6, 0.15]}}
      - {name: railing, kind: wall, look: timber, bottom: 1.1, height: 1.7, rect: {at: [0, 1.025], size: [6, 0.15]}}
  overpass:
    name: Overpass
    shelf: crossings
    about: A raised road to fight on and under.
    parts:
      - {name: deck, kind: floor, look: asphalt, bottom: 2.6, height: 3, rect: {at: [0, 0], size: [16, 4.6]}}
      - {name: pier, kind: wall, look: concrete, height: 2.6, rect: {at: [-4.5, 0], size: [1, 3]}}
      - {name: pier, kind: wall, look: concrete, height: 2.6, rect: {at: [4.5, 0], size: [1, 3]}}
      - {name: parapet, kind: wall, look: concrete, bottom: 3, height: 3.7, rect: {at: [0, -2.15], size: [16, 0.3]}}
      - {name: parapet, kind: wall, look: concrete, bottom: 3, height: 3.7, rect: {at: [0, 2.15], size: [16, 0.3]}}
  gatehouse:
    name: Gatehouse
    shelf: crossings
    about: Two towers, and a walk over the road between them.
    parts:
      - {name: tower, kind: building, look: stone, height: 4, rect: {at: [-3.25, 0], size: [2.5, 3]}}
      - {name: tower, kind: building, look: stone, height: 4, rect: {at: [3.25, 0], size: [2.5, 3]}}
      - {name: walk, kind: floor, look: stone, bottom: 2.7, height: 3.2, rect: {at: [0, 0], size: [4, 2.6]}}
      - {name: parapet, kind: wall, look: stone, bottom: 3.2, height: 3.9, rect: {at: [0, -1.15], size: [4, 0.3]}}
      - {name: parapet, kind: wall, look: stone, bottom: 3.2, height: 3.9, rect: {at: [0, 1.15], size: [4, 0.3]}}
  skyway:
    name: Skyway
    shelf: crossings
    about: Two office towers, joined by an open bridge.
    parts:
      - {name: tower, kind: building, look: glass, height: 7, rect: {at: [-4.5, 0], size: [4, 4]}}
      - {name: tower, kind: building, look: glass, height: 4.5, rect: {at: [4.5, 0], size: [4, 4]}}
      - {name: deck, kind: floor, look: steel, bottom: 4.25, height: 4.5, rect: {at: [0, 0], size: [5, 2.2]}}
      - {name: railing, kind: wall, look: steel, bottom: 4.5, height: 5.1, rect: {at: [0, -1.025], size: [5, 0.15]}}
      - {name: railing, kind: wall, look: steel, bottom: 4.5, height: 5.1, rect: {at: [0, 1.025], size: [5, 0.15]}}
  gantry:
    name: Gantry
    shelf: industry
    about: A steel walkway on four legs.
    parts:
      - {name: deck, kind: floor, look: steel, bottom: 2.75, height: 3, rect: {at: [0, 0], size: [10, 2.6]}}
      - {name: leg, kind: wall, look: steel, height: 2.75, rect: {at: [-4, -1.15], size: [0.3, 0.3]}}
      - {name: leg, kind: wall, look: steel, height: 2.75, rect: {at: [4, -1.15], size: [0.3, 0.3]}}
      - {name: leg, kind: wall, look: steel, height: 2.75, rect: {at: [-4, 1.15], size: [0.3, 0.3]}}
      - {name: leg, kind: wall, look: steel, height: 2.75, rect: {at: [4, 1.15], size: [0.3, 0.3]}}
      - {name: railing, kind: wall, look: steel, bottom: 3, height: 3.6, rect: {at: [0, -1.225], size: [10, 0.15]}}
      - {name: railing, kind: wall, look: steel, bottom: 3, height: 3.6, rect: {at: [0, 1.225], size: [10, 0.15]}}
  high-gantry:
    name: High gantry
    shelf: industry
    about: A walkway, with a second platform over one end.
    parts:
      - {name: deck, kind: floor, look: steel, bottom: 2.75, height: 3, rect: {at: [0, 0], size: [9, 3]}}
      - {name: platform, kind: floor, look: steel, bottom: 5.75, height: 6, rect: {at: [-2.5, 0], size: [4, 3]}}
      - {name: leg, kind: wall, look: steel, height: 5.75, rect: {at: [-4.3, -1.3], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 5.75, rect: {at: [-4.3, 1.3], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 5.75, rect: {at: [-0.7, -1.3], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 5.75, rect: {at: [-0.7, 1.3], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 2.75, rect: {at: [4.3, -1.3], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 2.75, rect: {at: [4.3, 1.3], size: [0.4, 0.4]}}
      - {name: railing, kind: wall, look: steel, bottom: 6, height: 6.6, rect: {at: [-4.425, 0], size: [0.15, 3]}}
  crane:
    name: Crane
    shelf: industry
    about: A dock crane that straddles a road, with a walk along its beam.
    parts:
      - {name: beam, kind: floor, look: steel, bottom: 4.6, height: 5, rect: {at: [1, 0], size: [11, 2.4]}}
      - {name: leg, kind: wall, look: steel, height: 4.6, rect: {at: [-3, -1], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 4.6, rect: {at: [3, -1], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 4.6, rect: {at: [-3, 1], size: [0.4, 0.4]}}
      - {name: leg, kind: wall, look: steel, height: 4.6, rect: {at: [3, 1], size: [0.4, 0.4]}}
      - {name: cab, kind: building, look: container, bottom: 5, height: 6.4, rect: {at: [-3.5, 0], size: [2, 2.4]}}
  container:
    name: Container
    shelf: industry
    about: Chest-high cover that can be stood on.
    parts:
      - {name: container, kind: building, look: container, height: 1.5, rect: {at: [0, 0], size: [4, 1.7]}}
  container-stack:
    name: Container stack
    shelf: industry
    about: Two containers, and a third across them.
    parts:
      - {name: container, kind: building, look: container, height: 1.5, rect: {at: [0, -0.85], size: [4, 1.7]}}
      - {name: container, kind: building, look: container, height: 1.5, rect: {at: [0.6, 0.85], size: [4, 1.7]}}
      - {name: container, kind: building, look: container, bottom: 1.5, height: 3, rect: {at: [-0.6, 0], size: [4, 1.7], angle: 80}}
  container-arch:
    name: Container arch
    shelf: industry
    about: Two stacks, bridged by a container that a suit can walk under.
    parts:
      - {name: container, kind: building, look: container, height: 1.5, rect: {at: [-1.95, 0], size: [1.7, 4]}}
      - {name: container, kind: building, look: container, height: 1.5, rect: {at: [1.95, 0], size: [1.7, 4]}}
      - {name: container, kind: building, look: container, bottom: 1.5, height: 3, rect: {at: [-1.95, 0], size: [1.7, 4]}}
      - {name: container, kind: building, look: container, bottom: 1.5, height: 3, rect: {at: [1.95, 0], size: [1.7, 4]}}
      - {name: container, kind: building, look: container, bottom: 3, height: 4.5, rect: {at: [0, 0], size: [4, 1.7]}}
  fuel-tanks:
    name: Fuel tanks
    shelf: industry
    about: Two tanks, joined at the top by a catwalk.
    parts:
      - {name: tank, kind: building, look: steel, height: 3.5, circle: {at: [-3.2, 0], radius: 2}}
      - {name: tank, kind: building, look: steel, height: 3.5, circle: {at: [3.2, 0], radius: 2}}
      - {name: catwalk, kind: floor, look: steel, bottom: 3.3, height: 3.55, rect: {at: [0, 0], size: [3.6, 1.6]}}
  pipeline:
    name: Pipeline
    shelf: industry
    about: A pipe on trestles, high enough to walk under.
    parts:
      - {name: pipe, kind: wall, look: steel, bottom: 2.3, height: 3.1, rect: {at: [0, 0], size: [12, 0.8]}}
      - {name: trestle, kind: wall, look: concrete, height: 2.3, rect: {at: [-5, 0], size: [0.6, 1.2]}}
      - {name: trestle, kind: wall, look: concrete, height: 2.3, rect: {at: [0, 0], size: [0.6, 1.2]}}
      - {name: trestle, kind: wall, look: concrete, height: 2.3, rect: {at: [5, 0], size: [0.6, 1.2]}}
  parking-deck:
    name: Parking deck
    shelf: industry
    about: Two open floors on columns.
    parts:
      - {name: deck, kind: floor, look: concrete, bottom: 2.7, height: 3, rect: {at: [0, 0], size: [8, 6]}}
      - {name: deck, kind: floor, look: concrete, bottom: 5.7, height: 6, rect: {at: [-1.5, 0], size: [5, 6]}}
      - {name: column, kind: wall, look: concrete, height: 5.7, rect: {at: [-3.6, -2.6], size: [0.6, 0.6]}}
      - {name: column, kind: wall, look: concrete, height: 5.7, rect: {at: [-3.6, 2.6], size: [0.6, 0.6]}}
      - {name: column, kind: wall, look: concrete, height: 5.7, rect: {at: [0.6, -2.6], size: [0.6, 0.6]}}
      - {name: column, kind: wall, look: concrete, height: 5.7, rect: {at: [0.6, 2.6], size: [0.6, 0.6]}}
      - {name: column, kind: wall, look: concrete, height: 2.7, rect: {at: [3.6, -2.6], size: [0.6, 0.6]}}
      - {name: column, kind: wall, look: concrete, height: 2.7, rect: {at: [3.6, 2.6], size: [0.6, 0.6]}}
      - {name: parapet, kind: wall, look: concrete, bottom: 3, height: 3.8, rect: {at: [-3.85, 0], size: [0.3, 4.6]}}
  hangar:
    name: Hangar
    shelf: military
    about: A shed with an open front, a back door, a window in each side and a roof to stand on.
    parts:
      - {name: roof, kind: floor, look: steel, bottom: 3.7, height: 4, rect: {at: [0, 0], size: [9, 8]}}
      - {kind: wall, look: concrete, height: 3.7, rect: {at: [-2.75, 3.8], size: [3.5, 0.4]}}
      - {kind: wall, look: concrete, height: 3.7, rect: {at: [2.75, 3.8], size: [3.5, 0.4]}}
      - {name: lintel, kind: wall, look: concrete, bottom: 2.4, height: 3.7, rect: {at: [0, 3.8], size: [2, 0.4]}}
      - {kind: wall, look: concrete, height: 3.7, rect: {at: [-4.3, -2.5], size: [0.4, 3]}}
      - {kind: wall, look: concrete, height: 3.7, rect: {at: [4.3, -2.5], size: [0.4, 3]}}
      - {kind: wall, look: concrete, height: 3.7, rect: {at: [-4.3, 2.3], size: [0.4, 2.6]}}
      - {kind: wall, look: concrete, height: 3.7, rect: {at: [4.3, 2.3], size: [0.4, 2.6]}}
      - {name: sill, kind: wall, look: concrete, height: 1.2, rect: {at: [-4.3, 0], size: [0.4, 2]}}
      - {name: sill, kind: wall, look: concrete, height: 1.2, rect: {at: [4.3, 0], size: [0.4, 2]}}
      - {name: lintel, kind: wall, look: concrete, bottom: 2.5, height: 3.7, rect: {at: [-4.3, 0], size: [0.4, 2]}}
      - {name: lintel, kind: wall, look: concrete, bottom: 2.5, height: 3.7, rect: {at: [4.3, 0], size: [0.4, 2]}}
  bunker:
    name: Bunker
    shelf: military
    about: A firing slit on three sides, and a door at the back.
    parts:
      - {name: roof, kind: floor, look: concrete, bottom: 2.3, height: 2.8, rect: {at: [0, 0], size: [6.4, 5.4]}}
      - {name: pier, kind: wall, look: concrete, height: 2.3, rect: {at: [-2.5, -2], size: [1, 1]}}
      - {name: pier, kind: wall, look: concrete, height: 2.3, rect: {at: [2.5, -2], size: [1, 1]}}
      - {kind: wall, look: concrete, height: 2.3, rect: {at: [-2, 2.2], size: [2, 0.6]}}
      - {kind: wall, look: concrete, height: 2.3, rect: {at: [2, 2.2], size: [2, 0.6]}}
      - {name: sill, kind: wall, look: concrete, height: 1.5, rect: {at: [0, -2.2], size: [4, 0.6]}}
      - {name: sill, kind: wall, look: concrete, height: 1.5, rect: {at: [-2.7, 0.2], size: [0.6, 3.4]}}
      - {name: sill, kind: wall, look: concrete, height: 1.5, rect: {at: [2.7, 0.2], size: [0.6, 3.4]}}
  landing-pad:
    name: Landing pad
    shelf: military
    about: A wide deck on four legs, with room beneath.
    parts:
      - {name: pad, kind: floor, look: pad, bottom: 2.6, height: 3, polygon: [[-2.2, -4.5], [2.2, -4.5], [4.5, -2.2], [4.5, 2.2], [2.2, 4.5], [-2.2, 4.5], [-4.5, 2.2], [-4.5, -2.2]]}
      - {name: leg, kind: wall, look: concrete, height: 2.6, rect: {at: [-2.4, -2.4], size: [0.9, 0.9]}}
      - {name: leg, kind: wall, look: concrete, height: 2.6, rect: {at: [2.4, -2.4], size: [0.9, 0.9]}}
      - {name: leg, kind: wall, look: concrete, height: 2.6, rect: {at: [-2.4, 2.4], size: [0.9, 0.9]}}
      - {name: leg, kind: wall, look: concrete, height: 2.6, rect: {at: [2.4, 2.4], size: [0.9, 0.9]}}
  watchtower:
    name: Watchtower
    shelf: military
    about: A timber platform for one suit, 4.5″ up.
    parts:
      - {name: platform, kind: floor, look: timber, bottom: 4.25, height: 4.5, rect: {at: [0, 0], size: [3, 3]}}
      - {name: leg, kind: wall, look: timber, height: 4.25, rect: {at: [-1.2, -1.2], size: [0.3, 0.3]}}
      - {name: leg, kind: wall, look: timber, height: 4.25, rect: {at: [1.2, -1.2], size: [0.3, 0.3]}}
      - {name: leg, kind: wall, look: timber, height: 4.25, rect: {at: [-1.2, 1.2], size: [0.3, 0.3]}}
      - {name: leg, kind: wall, look: timber, height: 4.25, rect: {at: [1.2, 1.2], size: [0.3, 0.3]}}
      - {name: railing, kind: wall, look: timber, bottom: 4.5, height: 5.3, rect: {at: [0, 1.425], size: [3, 0.15]}}
      - {name: railing, kind: wall, look: timber, bottom: 4.5, height: 5.3, rect: {at: [-1.425, -0.075], size: [0.15, 2.85]}}
      - {name: railing, kind: wall, look: timber, bottom: 4.5, height: 5.3, rect: {at: [1.425, -0.075], size: [0.15, 2.85]}}
  barricade:
    name: Barricade
    shelf: military
    about: A chest-high wall with two swept-back wings.
    parts:
      - {kind: wall, look: concrete, height: 1.3, rect: {at: [0, 0], size: [3.4, 0.5]}}
      - {kind: wall, look: concrete, height: 1.1, rect: {at: [-2.35, -0.55], size: [2, 0.5], angle: 35}}
      - {kind: wall, look: concrete, height: 1.1, rect: {at: [2.35, -0.55], size: [2, 0.5], angle: 145}}
  burning-wreck:
    name: Burning wreck
    shelf: military
    about: A hulk, and the smoke that drifts from it.
    parts:
      - {name: hull, kind: wall, look: steel, height: 1.2, rect: {at: [-1.4, -0.3], size: [3, 1.5], angle: 15}}
      - {kind: smoke, height: 4, polygon: [[-1, -0.5], [0.3, -1.7], [2.1, -1.6], [3, 0], [2.4, 1.7], [0.6, 2], [-0.8, 1]]}
