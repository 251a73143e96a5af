# Vehicles, infantry, aircraft and ships. miniatures.yaml explains the format.
common:
  tracks: &tracks
    - track* black  0 0.33 0.14  1.1 0.22 0.28
    - wheel* gun    0.38 0.435 0.13  0.18 0.03 0.18
    - wheel* gun    0.13 0.435 0.13  0.18 0.03 0.18
    - wheel* gun   -0.13 0.435 0.13  0.18 0.03 0.18
    - wheel* gun   -0.38 0.435 0.13  0.18 0.03 0.18

builds:
  heavy-tank:
    rig: vehicle
    size: [1.5, 0.92]
    muzzle: gun 0.6 0.08 0
    joints: {turret: -0.06 0 0.46, gun: 0.24 0 0.13 0 5 0}
    hull:
      - *tracks
      - block main    0 0 0.33  1.14 0.62 0.28  0.8/0.95 lean=-0.05
      - block* main   0 0.34 0.31  1.14 0.27 0.1  0.92
      - box* team     0.34 0.34 0.365  0.28 0.19 0.02
      - box* second  -0.1 0.475 0.26  0.6 0.03 0.13 loose
      - bar* heat     0.53 0.19 0.34  0.04 0.08 0.05
      - box* dark    -0.42 0.14 0.475  0.14 0.2 0.03
      - wheel* second -0.6 0.17 0.36  0.14 0.24 0.14 loose
    turret:
      - drum dark     0 0 0.01  0.48 0.48 0.06
      - block team   -0.02 0 0.14  0.66 0.58 0.24  0.78
      - box mark     -0.02 -0.1 0.262  0.42 0.08 0.012
      - drum second  -0.1 0.1 0.29  0.19 0.19 0.08
      - rod dark     -0.1 0.1 0.36  0.12 0.1 0.38  0.035
      - rod steel    -0.24 -0.17 0.24  -0.28 -0.19 0.56  0.025
    gun:
      - hull second   0.02 0 0  0.16 0.32 0.15
      - tube* steel   0.3 0.08 0  0.5 0.075 0.075
      - tube* black   0.56 0.08 0  0.09 0.105 0.105

  missile-tank:
    like: heavy-tank
    muzzle: gun 0.5 0.15 0.1
    joints: {turret: -0.22 0 0.38, gun: 0 0 0.16 0 26 0}
    hull:
      - *tracks
      - block main    0 0 0.3  1.12 0.86 0.18  0.94
      - block main    0.34 0 0.47  0.38 0.62 0.22  0.62/0.9 lean=-0.05
      - bar glass     0.44 0 0.5  0.06 0.42 0.08  1 30
      - box team      0.28 0 0.582  0.17 0.44 0.015
      - bar* heat     0.55 0.28 0.32  0.04 0.08 0.05
    turret:
      - drum dark     0 0 0.03  0.42 0.42 0.08
      - box second    0 0 0.12  0.2 0.26 0.18
    gun:
      - hull* team    0.04 0.17 0.08  0.66 0.28 0.22
      - hull* mark   -0.1 0.17 0.08  0.08 0.29 0.23
      - nose* bone    0.44 0.235 0.08  0.18 0.115 0.13
      - nose* bone    0.44 0.105 0.08  0.18 0.115 0.13

  gev:
    rig: skimmer
    size: [1.5, 0.92]
    muzzle: gun 0.38 0 0
    joints: {turret: -0.02 0 0.4, gun: 0.1 0 0.09}
    hull:
      - barrel black  0 0 0.1  1.26 0.92 0.2
      - drum main     0 0 0.23  1.18 0.84 0.1  0.92
      - dome main     0.02 0 0.36  1.0 0.66 0.18
      - ball glass    0.32 0 0.39  0.32 0.26 0.17
      - tube* second -0.34 0.27 0.42  0.46 0.24 0.22
      - nose* steel  -0.05 0.27 0.42  0.14 0.2 0.19
      - tube* heat   -0.58 0.27 0.42  0.02 0.16 0.15
      - box* team    -0.42 0.27 0.62  0.28 0.04 0.24  0.6/1 lean=-0.1
      - box team     -0.52 0 0.75  0.2 0.74 0.035
      - box mark     -0.52 0 0.752  0.205 0.16 0.04
      - box* team     0.14 0.33 0.3  0.4 0.1 0.04  roll=-20 yaw=-8
    turret:
      - dome team     0 0 0.1  0.32 0.32 0.18
    gun:
      - tube steel    0.18 0 0  0.36 0.055 0.055
      - tube black    0.35 0 0  0.06 0.08 0.08

  howitzer:
    rig: vehicle
    size: [1.5, 0.92]
    muzzle: gun 0.92 0 0
    joints: {turret: -0.04 0 0.16, gun: -0.02 0 0.24 0 34 0}
    hull:
      - drum second   0 0 0.09  0.66 0.66 0.16  0.88
      - spar* dark    0.1 0.1 0.1  0.42 0.42 0.05  0.12 0.09
      - spar* dark   -0.1 0.1 0.1  -0.44 0.42 0.05  0.12 0.09
      - drum* main    0.42 0.42 0.04  0.2 0.2 0.08  0.7
      - drum* main   -0.44 0.42 0.04  0.2 0.2 0.08  0.7
      - drum* brass  -0.52 0.07 0.11  0.09 0.09 0.22  0.6 loose
    turret:
      - block* main  -0.02 0.18 0.18  0.48 0.12 0.36  0.6/1
      - box* team     0.22 0.25 0.22  0.05 0.3 0.42  1/0.8 18 yaw=20
      - badge* mark   0.25 0.26 0.24  0.15 0.15 0.02  1 -72 yaw=20
    gun:
      - hull team     0 0 0  0.5 0.22 0.22
      - tube steel    0.54 0 0  0.64 0.13 0.13  0.8
      - tube* gun     0.32 0.06 0.1  0.3 0.06 0.06
      - hull black    0.86 0 0  0.13 0.19 0.13

  soldier:
    rig: soldier
    muzzle: torso 0.8 0.14 0.34
    joints: {hips: 0 0 0.8, thigh: 0 0.16 -0.06, shin: 0 0 -0.3}
    torso:
      - block main    0 0 0.16  0.42 0.6 0.72  1.15
      - box team     -0.27 0 0.28  0.2 0.44 0.44
      - rod* main     0 0.32 0.42  0.32 0.16 0.24  0.2
      - spar dark     0.06 -0.1 0.32  0.8 0.14 0.34  0.1 0.15 0.6
    head:
      - box bone      0.01 0 0.06  0.24 0.24 0.2
      - dome team     0 0 0.24  0.54 0.52 0.26
    thigh:
      - box second    0 0 -0.14  0.3 0.28 0.36
    shin:
      - box second    0 0 -0.14  0.26 0.25 0.32
      - box dark      0.06 0 -0.37  0.4 0.26 0.16

  infantry:
    size: [1.5, 0.92]
    group:
      - {build: soldier, at: [0.3, 0.19], scale: 0.46, yaw: 8}
      - {build: soldier, at: [0.27, -0.21], scale: 0.46, yaw: -10}

  infantry-battalion:
    size: [2, 0.92]
    group:
      - {build: soldier, at: [0.52, 0], scale: 0.44}
      - {build: soldier, at: [0.24, 0.44], scale: 0.44, yaw: 16}
      - {build: soldier, at: [0.24, -0.44], scale: 0.44, yaw: -16}
      - {build: soldier, at: [-0.24, 0.56], scale: 0.44, yaw: 30}
      - {build: soldier, at: [-0.24, -0.56], scale: 0.44, yaw: -30}
      - {build: soldier, at: [0.02, 0], scale: 0.44, yaw: 6}
      - {build: standard, at: [-0.46, 0], scale: 0.44}

  standard:
    like: soldier
    hips:
      - rod steel     0.1 0.36 -0.7  0.1 0.36 1.5  0.07
      - box team     -0.32 0.36 1.2  0.8 0.05 0.55
      - badge mark   -0.32 0.36 1.2  0.34 0.34 0.07  roll=90

  tank-battalion:
    size: [2, 0.92]
    group:
      - {build: heavy-tank, at: [0.36, 0], scale: 0.66}
      - {build: heavy-tank, at: [-0.34, 0.42], scale: 0.6, yaw: 14}
      - {build: heavy-tank, at: [-0.34, -0.42], scale: 0.6, yaw: -14}

  battery:
    size: [2, 0.92]
    group:
      - {build: howitzer, at: [0.16, 0.42], scale: 0.72}
      - {build: howitzer, at: [0.16, -0.42], scale: 0.72}
      - {build: missile-tank, at: [-0.54, 0], scale: 0.46, yaw: 90}

  fighter:
    rig: flyer
    muzzle: hull 0.66 0 0
    joints: {hull: 0 0 1.15 0 4 0}
    stand:
      - drum dark     0 0 0.02  0.3 0.3 0.04  0.7
      - drum steel    0 0 0.56  0.05 0.05 1.1
    hull:
      - hull main    -0.08 0 0  0.84 0.28 0.18  0.75
      - tube main     0.52 0 0  0.38 0.21 0.14  0.1
      - ball glass    0.26 0 0.09  0.34 0.14 0.14
      - spar* team   -0.08 0.08 0  -0.34 0.62 -0.02  0.5 0.04 0.3/1
      - badge* mark  -0.21 0.36 0.012  0.15 0.15 0.02
      - spar* second -0.38 0.1 0.04  -0.54 0.19 0.36  0.035 0.22 1/0.45
      - tube* dark   -0.52 0.08 0  0.1 0.13 0.13
      - tube* heat   -0.575 0.08 0  0.02 0.09 0.09
      - rod* jet     -0.58 0.08 0  -1.0 0.08 0  0.12 0
      - tube* accent -0.2 0.6 -0.03  0.4 0.055 0.055  0.6 loose

  low-fighter:
    like: fighter
    joints: {hull: 0 0 0.75 0 4 0}
    stand:
      - drum dark     0 0 0.02  0.3 0.3 0.04  0.7
      - drum steel    0 0 0.36  0.05 0.05 0.7

  air-wing:
    size: [2, 1.52]
    group:
      - {build: fighter, at: [0.3, 0], scale: 1}
      - {build: low-fighter, at: [-0.26, 0.5], scale: 0.78}
      - {build: low-fighter, at: [-0.26, -0.5], scale: 0.78}

  landship:
    rig: vehicle
    size: [2, 1.32]
    muzzle: gun 0.42 0 0
    joints: {turret: 0.42 0 0.44, gun: 0.12 0 0.09 0 8 0}
    hull:
      - block black  -0.04 0 0.08  1.56 1.0 0.16
      - block main   -0.12 0 0.29  1.36 0.7 0.3  1.02
      - bar main      0.72 0 0.29  0.36 0.6 0.3  0.25/0.6 lean=0.05
      - hull* second -0.14 0.46 0.26  1.14 0.3 0.26  0.8
      - box* team    -0.4 0.46 0.39  0.44 0.2 0.02
      - drum* team    0.14 0.46 0.43  0.24 0.24 0.12  0.8
      - rod* steel    0.2 0.47 0.45  0.52 0.52 0.5  0.055
      - block second -0.26 0 0.56  0.66 0.46 0.26  0.85
      - block main   -0.22 0 0.8  0.32 0.28 0.26
      - block team   -0.2 0 0.98  0.36 0.56 0.15
      - bar eye      -0.03 0 0.97  0.04 0.4 0.05
      - badge mark   -0.17 0 1.06  0.2 0.2 0.02
      - rod steel    -0.33 0 1.04  -0.35 0 1.26  0.04 loose
      - dome steel   -0.33 0 1.26  0.14 0.28 0.05  1 80 loose
      - drum* dark   -0.62 0.14 0.6  0.15 0.15 0.36  0.85 10
    turret:
      - block team    0 0 0.08  0.38 0.38 0.17  0.8
      - box mark      0 0 0.167  0.24 0.07 0.012
    gun:
      - tube* steel   0.2 0.1 0  0.42 0.06 0.06
      - tube steel    0.2 0 0  0.42 0.06 0.06

  warship:
    rig: ship
    size: [2, 1.32]
    muzzle: gun 0.32 0 0
    joints: {hull: 0 0 0.62, turret: 0.26 0 0.14, gun: 0.06 0 0.05}
    stand:
      - drum dark     0 0 0.02  0.36 0.36 0.04  0.7
      - drum steel    0 0 0.28  0.07 0.07 0.52
    hull:
      - hull main    -0.22 0 0  0.9 0.44 0.32
      - hull main     0.58 0 0  0.7 0.44 0.32  0.3/0.35 lean=-0.03
      - hull team     0.66 0 -0.018  0.16 0.3 0.235  0.84
      - bar second    0.1 0 -0.2  0.7 0.14 0.14  0.5
      - spar* second -0.3 0.16 0  -0.44 0.46 -0.06  0.36 0.06 0.8
      - hull* team   -0.42 0.5 -0.06  0.64 0.24 0.26
      - hull* mark   -0.36 0.5 -0.06  0.08 0.25 0.27
      - nose* second -0.02 0.5 -0.06  0.18 0.22 0.24
      - tube* eye    -0.75 0.5 -0.06  0.04 0.17 0.18
      - tube eye     -0.68 0 0  0.04 0.24 0.2
      - rod* jet     -0.76 0.5 -0.06  -1.1 0.5 -0.06  0.17 0
      - block second -0.32 0 0.28  0.44 0.24 0.3  0.6/0.8
      - block main   -0.28 0 0.47  0.26 0.42 0.12
      - bar eye      -0.155 0 0.47  0.03 0.28 0.04
      - spar* accent -0.34 0.12 0.5  -0.46 0.2 0.72  0.025 0.1 0.4 loose
      - drum second   0 0 0.19  0.18 0.18 0.1
      - tube* steel   0.14 0.04 0.25  0.24 0.035 0.035
    turret:
      - block team    0 0 0.04  0.22 0.22 0.11  0.8
    gun:
      - tube* steel   0.16 0.05 0  0.3 0.045 0.045
