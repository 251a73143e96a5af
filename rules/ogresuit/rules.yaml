# `blindside rules ogresuit` explains these numbers, and says whose each ruling is. Moves and ranges are in hexes.
id: ogresuit
name: Ogresuit
about: One Year War suits, tanks and infantry on Ogre's odds table.
family: ogresuit
usual-scenario: three-suits
melee-and-shooting: [gouf-team, fire-support]

hex: 3   # inches
space: {levels: 7, apart: 3, climb: 1, start: 1}
table:
  kinds:
    wall: {impassable: true}   # a ridge stops whatever does not list it under `crosses`

odds:   # the result of each face of a d6. Worse odds than the first column do nothing.
  1-2: ["-", "-", "-", "-", D, X]
  1-1: ["-", "-", D, D, X, X]
  2-1: ["-", D, D, X, X, X]
  3-1: [D, D, X, X, X, X]
  4-1: [D, X, X, X, X, X]
  5-1: [X, X, X, X, X, X]

suits: {defense: 2, conventional-defense: 1, attacked-at: 1-1}
treads: {attacked-at: 1-1, halved-at: 5}
ramming: {most: 2, destroys-on: 4, cost: 1}
squads: 3   # to a counter at most

weapons:
  machine-gun: {name: Machine Gun, origin: source, infantry: 1, armor: 2, range: 2, style: bullet, model: machine-gun}
  magella-cannon: {name: Magella Cannon, origin: source, armor: 5, range: 4, ammo: 4, model: long-rifle}
  bazooka: {name: Bazooka, origin: source, infantry: 2, armor: 3, range: 3, ammo: 4, model: bazooka}
  missile-pods: {name: Missile Pods, origin: source, infantry: 3, armor: 4, range: 3, ammo: 2, style: missile, model: pod}
  cracker: {name: Cracker, origin: source, infantry: 6, armor: 1, range: 2, ammo: 2}
  heat-hawk: {name: Heat Hawk, origin: source, armor: 3, range: 1, style: blade, model: axe}
  giant-bazooka: {name: Giant Bazooka, origin: source, infantry: 3, armor: 3, range: 4, ammo: 10, model: giant-bazooka}
  rocket-bazooka: {name: Rocket Bazooka, origin: source, infantry: 2, armor: 6, range: 5, ammo: 4, style: missile, model: giant-bazooka}
  diffuse-beam-cannon: {name: Diffuse Beam, origin: source, infantry: 1, armor: 1, range: 1, style: beam}
  heat-saber: {name: Heat Saber, origin: source, armor: 4, range: 1, style: blade, model: saber}
  beam-rifle: {name: Beam Rifle, origin: source, infantry: 2, armor: 6, range: 3, ammo: 2, recharge: 3, style: beam, model: rifle}
  hyper-bazooka: {name: Hyper Bazooka, origin: source, infantry: 3, armor: 3, range: 4, ammo: 6, model: bazooka}
  gundam-hammer: {name: Gundam Hammer, origin: source, armor: 4, range: 2, style: blade, model: flail}
  vulcan: {name: Vulcan, origin: source, infantry: 1, armor: 1, range: 2, style: bullet, model: vulcans}
  beam-saber: {name: Beam Saber, origin: source, armor: 6, range: 1, style: blade, model: saber}
  shoulder-cannons: {name: 240mm Cannons, origin: source, infantry: 2, armor: 3, range: 4, model: twin-cannons}
  spray-missiles: {name: Spray Missiles, origin: source, infantry: 3, armor: 2, range: 4, style: missile, model: twin-pods}
  cannons: {name: 180mm Cannons, origin: source, infantry: 3, armor: 3, range: 5, least-range: 3, attacks: 2, defense: 2, model: twin-cannons}
  launchers: {name: Bop Missiles, origin: source, infantry: 2, armor: 5, range: 1, defense: 3, style: missile, model: arm-launchers}
  finger-guns: {name: Finger Guns, origin: house, infantry: 2, armor: 2, range: 2, style: bullet}
  heat-rod: {name: Heat Rod, origin: house, armor: 3, range: 2, style: blade, model: whip}
  beam-spray-gun: {name: Beam Spray Gun, origin: house, infantry: 1, armor: 3, range: 2, style: beam, model: blaster}
  gm-saber: {name: GM Beam Saber, origin: house, armor: 4, range: 1, style: blade, model: saber}
  rifles: {name: Rifles, origin: published, infantry: 1, armor: 1, range: 1, style: bullet}
  tank-gun: {name: Tank Gun, origin: published, infantry: 4, armor: 4, range: 2}
  missiles: {name: Missiles, origin: published, infantry: 3, armor: 3, range: 4, style: missile}
  gev-gun: {name: GEV Gun, origin: published, infantry: 2, armor: 2, range: 2, style: bullet}
  howitzer: {name: Howitzer, origin: published, infantry: 6, armor: 6, range: 8}

chassis:   # a unit takes one weapon from each list
  zaku-ii:
    {name: Zaku II, origin: source, kind: suit, points: 20, armor: 12, move: 3, build: cyclops, crosses: [wall],
     primary: [machine-gun, magella-cannon, bazooka], secondary: [missile-pods, cracker], melee: [heat-hawk]}
  dom:
    {name: Dom, origin: source, kind: suit, points: 36, armor: 18, move: 5, build: heavy, crosses: [wall],
     primary: [machine-gun, giant-bazooka, rocket-bazooka], secondary: [diffuse-beam-cannon], melee: [heat-saber]}
  gundam:
    {name: Gundam, origin: source, kind: suit, points: 46, armor: 20, move: 4, build: hero, crosses: [wall], shield: true,
     primary: [beam-rifle, hyper-bazooka, gundam-hammer], secondary: [vulcan], melee: [beam-saber]}
  guncannon:
    {name: Guncannon, origin: source, kind: suit, points: 26, armor: 18, move: 3, build: artillery, crosses: [wall],
     primary: [shoulder-cannons, spray-missiles], secondary: [beam-rifle, vulcan]}
  guntank:
    {name: Guntank, origin: source, kind: tracked, points: 18, armor: 10, move: 2, build: guntank, crosses: [wall],
     primary: [cannons], secondary: [launchers]}
  gouf:
    {name: Gouf, origin: house, kind: suit, points: 26, armor: 15, move: 4, build: duelist, crosses: [wall], shield: true,
     primary: [finger-guns, machine-gun], secondary: [heat-rod], melee: [heat-saber]}
  gm:
    {name: GM, origin: house, kind: suit, points: 20, armor: 12, move: 3, crosses: [wall], shield: true,
     primary: [beam-spray-gun, hyper-bazooka], secondary: [vulcan], melee: [gm-saber]}
  infantry:
    {name: Infantry, origin: published, kind: infantry, points: 1, defense: 1, move: 2, primary: [rifles],
     build: infantry, height: 1, crosses: [wall]}
  heavy-tank:
    {name: Heavy Tank, origin: published, kind: vehicle, points: 4, defense: 3, move: 3, primary: [tank-gun],
     build: heavy-tank, height: 1, treads-rammed: 2}
  missile-tank:
    {name: Missile Tank, origin: published, kind: vehicle, points: 4, defense: 2, move: 2, primary: [missiles],
     build: missile-tank, height: 1}
  gev:
    {name: GEV, origin: published, kind: vehicle, points: 4, defense: 2, move: 4, second-move: 3, primary: [gev-gun],
     build: gev, height: 1}
  howitzer:
    {name: Howitzer, origin: published, kind: vehicle, points: 8, defense: 1, move: 0, primary: [howitzer],
     build: howitzer, height: 1}
