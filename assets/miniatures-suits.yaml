# Mobile suits. miniatures.yaml explains the format.
hangar:   # a rule system that has any of these is offered them all
  suits: [trooper, scout, hero, winged, cyclops, commander, duelist, knight, marshal, raider, heavy, diver, bulwark,
          artillery, warden, hover, drone]

common:
  fist: &fist
    - block dark    0 0 0  0.15 0.14 0.15
  square-forearm: &square-forearm
    - wheel dark    0 0 0  0.15 0.15 0.15
    - hull main     0.17 0 0  0.29 0.17 0.18  1.12
    - bar second    0.29 0 0  0.05 0.205 0.215
  round-forearm: &round-forearm
    - ball dark     0 0 0  0.17 0.17 0.17
    - tube main     0.17 0 0  0.27 0.17 0.17  1.3
    - tube second   0.30 0 0  0.05 0.24 0.24
  square-arm: &square-arm
    - box main      0 0.03 -0.19  0.14 0.14 0.24
  round-arm: &round-arm
    - drum dark     0 0.03 -0.19  0.15 0.15 0.26
  square-thigh: &square-thigh
    - block main    0 0 -0.16  0.19 0.18 0.32  1.15
  round-thigh: &round-thigh
    - barrel main   0 0 -0.16  0.25 0.24 0.36
  jets: &jets
    - drum* dark   -0.33 0.11 0.08  0.16 0.16 0.14  0.55 -20
    - rod* jet     -0.35 0.11 0.02  -0.58 0.14 -0.5  0.15 0
  skirt: &skirt
    - box dark      0 0 0  0.26 0.34 0.2
    - box* main     0.17 0.14 -0.08  0.05 0.19 0.24  1/0.85 16
    - box* main     0 0.27 -0.06  0.25 0.05 0.22  0.85/1 roll=22 loose
    - box main     -0.17 0 -0.07  0.05 0.4 0.24  1/0.85 -16
  visor-head: &visor-head
    - drum dark     0 0 0  0.14 0.14 0.08
    - block main    0 0 0.15  0.27 0.26 0.25  0.88
    - hull eye      0.09 0 0.155  0.11 0.225 0.085  0.7/0.85
    - box second    0.12 0 0.06  0.07 0.1 0.07
    - wheel* dark  -0.01 0.13 0.13  0.11 0.04 0.11
  slit-head: &slit-head
    - drum main     0 0 0.04  0.33 0.32 0.09  0.97
    - drum black    0 0 0.115  0.295 0.285 0.075
    - dome main    -0.005 0 0.225  0.33 0.32 0.15
    - box main     -0.09 0 0.115  0.14 0.28 0.08
    - ball glow     0.135 0 0.115  0.07 0.085 0.075

builds:
  trooper:
    hips:
      - *skirt
      - box second    0.17 0 -0.05  0.1 0.09 0.2  1.25
    torso:
      - *jets
      - block dark    0 0 0.07  0.25 0.32 0.18
      - block accent  0.01 0 0.32  0.32 0.44 0.38  1.2/1.32
      - box second    0.19 0 0.22  0.07 0.13 0.22  1.2 -10
      - box* brass    0.205 0.16 0.39  0.04 0.13 0.08
      - box main      0 0 0.52  0.26 0.3 0.06  0.9
    pack:
      - block second -0.26 0 0.34  0.18 0.38 0.36
      - badge team   -0.355 0 0.36  0.22 0.22 0.02  1 90
    head:
      - *visor-head
      - box team     -0.01 0 0.285  0.22 0.07 0.06  0.8
      - rod steel    -0.06 0.14 0.14  -0.11 0.16 0.42  0.025 loose
    upper-arm:
      - *square-arm
      - block team    0 0.06 0.04  0.32 0.3 0.25  0.9 roll=-8
      - box mark      0 0.08 0.165  0.235 0.07 0.015  roll=-8
      - badge mark    0 0.21 0.015  0.13 0.13 0.02  roll=-94
    forearm: *square-forearm
    fist: *fist
    thigh: *square-thigh
    shin:
      - wheel dark    0 0 0  0.17 0.17 0.17
      - block main    0 0 -0.24  0.27 0.25 0.42  0.8
      - block team    0.12 0 -0.04  0.11 0.16 0.2  0.8 -8
      - box second   -0.13 0 -0.2  0.08 0.15 0.2  0.7 loose
    foot:
      - block second  0.06 0 -0.095  0.44 0.24 0.09  0.92
      - box main      0.05 0 -0.02  0.3 0.19 0.09  0.55/0.85 lean=-0.04

  scout:
    like: trooper
    torso:
      - *jets
      - drum dark     0 0 0.08  0.2 0.24 0.2
      - block main    0.01 0 0.34  0.24 0.32 0.34  1.4/1.65
      - bar accent    0.21 0 0.36  0.2 0.24 0.2  0.3/0.35 lean=-0.05
    pack:
      - block second -0.23 0 0.36  0.16 0.28 0.28
      - spar* second -0.26 0.1 0.44  -0.5 0.5 0.86  0.2 0.04 0.3 roll=50
      - spar* team   -0.26 0.1 0.3  -0.52 0.52 0.34  0.18 0.04 0.3 loose
    head:
      - drum dark     0 0 0  0.12 0.12 0.08
      - ball main    -0.01 0 0.14  0.28 0.24 0.24
      - bar eye       0.09 0 0.13  0.1 0.19 0.055  0.5/1
      - bar accent    0.14 0 0.2  0.24 0.18 0.07  0.05/0.3 lean=-0.05
      - spar team     0.04 0 0.22  -0.3 0 0.38  0.05 0.13 0.2
    upper-arm:
      - *round-arm
      - hull team     0 0.05 0.05  0.42 0.27 0.21  0.5/0.5 roll=-12
      - badge mark   -0.06 0.065 0.145  0.13 0.13 0.02  1 -7 roll=-12
    shin:
      - wheel dark    0 0 0  0.15 0.15 0.15
      - block main    0 0 -0.24  0.15 0.15 0.44  1.5/1.3
      - spar team     0.09 0 -0.16  0.18 0 0.14  0.13 0.1 0.3
      - spar second  -0.06 0 -0.3  -0.26 0 -0.08  0.04 0.14 0.2

  hero:
    hips:
      - *skirt
      - box accent    0.18 0 -0.04  0.1 0.09 0.2  1.3
      - box* brass    0.195 0.15 -0.02  0.04 0.1 0.07  1 16
    torso:
      - *jets
      - block accent  0 0 0.09  0.27 0.33 0.22  1.1
      - block second  0.01 0 0.35  0.33 0.46 0.32  1.15/1.28
      - bar second    0.2 0 0.3  0.13 0.15 0.26  0.7/0.6
      - box accent    0.235 0 0.19  0.06 0.09 0.12
      - box* brass    0.2 0.175 0.38  0.05 0.15 0.12
      - box* black    0.222 0.175 0.38  0.012 0.11 0.025
      - box brass     0 0 0.52  0.27 0.3 0.06  0.9
    pack:
      - block dark   -0.26 0 0.34  0.18 0.38 0.36
      - badge team   -0.355 0 0.36  0.22 0.22 0.02  1 90
      - rod* main    -0.27 0.15 0.48  -0.33 0.22 0.84  0.06 loose
    head:
      - drum dark     0 0 0  0.14 0.14 0.08
      - block main   -0.01 0 0.15  0.27 0.27 0.25  0.88
      - bar black     0.095 0 0.16  0.07 0.2 0.07  0.8/1
      - bar* eye      0.115 0.048 0.16  0.04 0.065 0.035  roll=12
      - bar main      0.125 0 0.09  0.07 0.15 0.08  0.15/1
      - box accent    0.135 0 0.04  0.05 0.05 0.06
      - box main     -0.01 0 0.285  0.24 0.07 0.07  0.85
      - box accent    0.14 0 0.235  0.05 0.055 0.08
      - spar* brass   0.14 0.01 0.225  0.13 0.25 0.41  0.035 0.065 0.2
    upper-arm:
      - *square-arm
      - block team    0 0.08 0.05  0.3 0.3 0.26  1.15 roll=6
      - box main      0 0.25 0.05  0.24 0.05 0.2  1.2 roll=-4
      - badge team    0 0.28 0.05  0.14 0.14 0.02  roll=-94
      - box mark      0 0.08 0.185  0.265 0.075 0.015  roll=6
    forearm: *square-forearm
    fist: *fist
    thigh: *square-thigh
    shin:
      - wheel dark    0 0 0  0.17 0.19 0.17
      - block main    0 0 -0.3  0.25 0.23 0.3  0.8
      - barrel main  -0.03 0 -0.16  0.28 0.26 0.26
      - block team    0.125 0 -0.02  0.1 0.15 0.24  0.75 -10
      - box main      0.14 0 -0.41  0.08 0.22 0.09  1 25 loose
    foot:
      - block accent  0.07 0 -0.09  0.46 0.24 0.1  0.9
      - box main      0.04 0 -0.015  0.29 0.19 0.08  0.55/0.85 lean=-0.04

  winged:
    like: hero
    torso:
      - *jets
      - block dark    0 0 0.09  0.22 0.28 0.22
      - block second  0.01 0 0.35  0.3 0.4 0.32  1.2/1.45
      - bar accent    0.22 0 0.32  0.22 0.2 0.24  0.25/0.3 lean=-0.08
      - box* brass    0.185 0.19 0.4  0.04 0.12 0.09
    pack:
      - block dark   -0.24 0 0.34  0.16 0.3 0.36
      - spar second  -0.32 0 0.3  -0.44 0 1.0  0.05 0.2 0.3
      - spar* main   -0.34 0.14 0.52  -0.42 0.62 -0.22  0.05 0.34 0.35
      - spar* team   -0.34 0.14 0.46  -0.42 0.66 0.9  0.05 0.26 0.2
    upper-arm:
      - *square-arm
      - block team    0 0.06 0.04  0.3 0.26 0.24  0.9
      - spar team     0 0.1 0.06  0 0.38 0.16  0.26 0.14 0.35
      - box mark      0 0.06 0.165  0.22 0.07 0.015

  cyclops:
    hips:
      - drum second  -0.01 0 -0.06  0.48 0.6 0.28  0.68
      - box accent    0.2 0 -0.06  0.08 0.12 0.24  1 14
      - rod* gun      0.18 0.06 0.11  0.1 0.25 0.11  0.075
      - rod* gun      0.11 0.25 0.11  -0.24 0.22 0.2  0.075
    torso:
      - *jets
      - block second  0 0 0.1  0.28 0.36 0.2
      - block main    0 0 0.34  0.36 0.48 0.36  1.1/1.2
      - block accent  0.14 0 0.33  0.2 0.3 0.3  0.9/1.15
    pack:
      - block second -0.27 0 0.33  0.2 0.4 0.38
      - badge team   -0.375 0 0.35  0.22 0.22 0.02  1 90
    head: &cyclops-head
      - *slit-head
      - bar second    0.18 0 0.04  0.11 0.1 0.085  0.85 -14
      - rod* gun      0.19 0.04 0.03  0.09 0.185 0.02  0.055
      - rod* gun      0.1 0.185 0.02  -0.13 0.15 0.05  0.055
    upper-arm: *round-arm
    left-upper-arm:
      - ball team     0 0.07 0.03  0.39 0.37 0.36
      - drum mark     0 0.075 0.0  0.405 0.385 0.055  roll=-20
      - rod steel     0 0.12 0.15  0 0.21 0.36  0.11 0
      - rod steel     0.11 0.16 0.08  0.23 0.3 0.18  0.1 0 loose
      - rod steel    -0.11 0.16 0.08  -0.23 0.3 0.18  0.1 0
    right-upper-arm:
      - ball main     0 0.03 0  0.25 0.25 0.25
      - block team    0 0.08 0.15  0.35 0.32 0.08
      - block team    0 0.235 -0.09  0.35 0.07 0.54
      - box mark      0 0.09 0.192  0.3 0.075 0.012
      - badge mark    0 0.272 -0.06  0.2 0.2 0.02  roll=-90
    forearm: *round-forearm
    fist: *fist
    thigh: *round-thigh
    shin:
      - ball dark     0 0 0  0.19 0.19 0.19
      - barrel main  -0.01 0 -0.25  0.4 0.36 0.42  0.72
      - drum main     0 0 -0.41  0.35 0.32 0.1  0.88
      - block team    0.125 0 -0.05  0.1 0.15 0.19  0.85
      - rod gun      -0.04 0.13 0.14  -0.06 0.16 -0.16  0.055 loose
    foot:
      - block accent  0.05 0 -0.11  0.46 0.28 0.06
      - dome second   0.07 0 -0.015  0.44 0.27 0.14

  commander:
    like: cyclops
    head:
      - *cyclops-head
      - spar accent   0.12 0 0.22  0.05 0 0.56  0.035 0.12 0.25
      - spar brass    0.135 0 0.22  0.06 0 0.58  0.04 0.05 0.4
    back:
      - rod* steel    0.02 0.14 0.06  -0.2 0.24 -0.36  0.14
      - rod* team    -0.2 0.24 -0.36  -0.24 0.26 -0.44  0.145 0.6

  duelist:
    like: cyclops
    torso:
      - *jets
      - block dark    0 0 0.1  0.26 0.32 0.2
      - block second  0.01 0 0.35  0.3 0.4 0.34  1.3/1.45
      - box* accent   0.2 0.14 0.38  0.05 0.2 0.16  1.1 -8
      - box heat      0.185 0 0.2  0.04 0.1 0.1
    pack:
      - block accent -0.26 0 0.34  0.18 0.36 0.36
      - badge team   -0.355 0 0.36  0.22 0.22 0.02  1 90
    head:
      - *slit-head
      - bar second    0.17 0 0.04  0.11 0.12 0.085  0.6 -14
      - spar main     0.1 0 0.2  0.02 0 0.56  0.04 0.15 0.15
    upper-arm:
      - *round-arm
      - ball team     0 0.07 0.03  0.37 0.36 0.33
      - drum mark     0 0.075 0.0  0.385 0.375 0.05  roll=-20
      - rod bone      0 0.16 0.09  0 0.33 0.22  0.15 0.66
      - rod bone      0 0.32 0.195  0 0.35 0.48  0.105 0
      - rod bone      0.13 0.12 0.1  0.23 0.17 0.21  0.08 0 loose
    left-upper-arm: []
    right-upper-arm: []

  knight:
    like: duelist
    hips:
      - drum second   0 0 -0.07  0.46 0.56 0.3  0.55
      - spar accent   0.19 0 0.06  0.26 0 -0.36  0.17 0.04 0.5
    torso:
      - *jets
      - drum dark     0 0 0.1  0.24 0.28 0.2
      - ball main     0.02 0 0.35  0.46 0.58 0.42
      - drum second   0 0 0.53  0.36 0.38 0.08  1.1
      - badge team    0.245 0 0.37  0.16 0.16 0.03  1 -84
    pack:
      - block second -0.26 0 0.34  0.16 0.3 0.34
    head:
      - drum main     0 0 0.12  0.27 0.27 0.22
      - drum main     0 0 0.3  0.27 0.27 0.14  0.15
      - rod team      0 0 0.34  0 0 0.62  0.07 0
      - bar black     0.11 0 0.14  0.07 0.2 0.055
      - bar black     0.125 0 0.13  0.04 0.05 0.18
      - ball glow     0.14 0 0.14  0.05 0.07 0.06
    upper-arm:
      - *round-arm
      - ball team     0 0.06 0.04  0.36 0.36 0.36
      - drum mark     0 0.06 0.04  0.375 0.375 0.06  roll=-30
    shin:
      - ball dark     0 0 0  0.18 0.18 0.18
      - barrel main   0 0 -0.25  0.24 0.23 0.44  1.2
      - ball team     0.08 0 -0.02  0.17 0.18 0.2
    foot:
      - bar second    0.1 0 -0.07  0.5 0.23 0.14  0.25/0.3 lean=-0.045

  marshal:
    like: duelist
    hips:
      - drum second  -0.03 0 -0.12  0.66 0.74 0.4  0.5
      - box accent    0.23 0 -0.08  0.07 0.14 0.3  1 20
    head:
      - *slit-head
      - bar main      0.17 0 0.05  0.14 0.15 0.09  0.6
      - spar team     0.1 0 0.26  -0.28 0 0.3  0.04 0.1 1.8
    upper-arm:
      - *round-arm
      - spar team     0 -0.08 0.06  0 0.42 0.12  0.38 0.22 0.4/0.3
      - box mark      0 0.1 0.17  0.3 0.07 0.02  roll=-2

  raider:
    hips:
      - block dark    0 0 0  0.26 0.3 0.2
      - bar accent    0.17 0 -0.04  0.2 0.13 0.16  0.5
      - wheel* second 0 0.26 0  0.24 0.1 0.24
    torso:
      - *jets
      - drum dark     0 0 0.08  0.2 0.22 0.2
      - block main    0.03 0 0.33  0.28 0.3 0.38  1.6/2.0
      - bar* accent   0.23 0.13 0.36  0.1 0.15 0.09  0.6 roll=20
      - rod* brass    0.18 0.08 0.16  0.04 0.26 0.22  0.06
    pack:
      - block second -0.27 0 0.36  0.2 0.34 0.36
      - badge team   -0.375 0 0.38  0.2 0.2 0.02  1 90
    head:
      - block main    0.02 0 0.08  0.3 0.26 0.22  0.7
      - bar black     0.14 0 0.08  0.07 0.17 0.07
      - ball glow     0.17 0 0.08  0.05 0.08 0.06
      - spar main     0.04 0 0.14  -0.04 0 0.56  0.08 0.24 0.6/0.55
      - spar team     0.13 0 0.2  0.02 0 0.57  0.09 0.06 0.7
    upper-arm:
      - *round-arm
      - block team    0 0.08 0.06  0.28 0.24 0.28  1.35/1.4 roll=-14
      - spar second   0 0.2 0.1  -0.04 0.44 0.34  0.22 0.1 0.1
      - box mark      0 0.11 0.2  0.29 0.07 0.015  roll=-14
    forearm:
      - *square-forearm
      - spar second   0.2 0.06 0  -0.24 0.12 0.02  0.06 0.16 0.1 loose
    fist: *fist
    thigh:
      - block second  0 0.02 -0.14  0.19 0.18 0.36  1.5
    shin:
      - wheel dark    0 0 0  0.17 0.17 0.17
      - block main    0 0 -0.24  0.34 0.26 0.42  0.55/0.75
      - spar team     0.1 0 -0.2  0.2 0 0.14  0.16 0.1 0.3
    foot:
      - bar* second   0.14 0.07 -0.08  0.36 0.11 0.12  0.5/0.3 lean=-0.04 yaw=10
      - block dark   -0.04 0 -0.06  0.26 0.2 0.16

  heavy:
    rig: skater
    joints: {upper-arm: 0 0.45 0.36, thigh: 0 0.19 -0.06, head: 0.05 0 0.5}
    hips:
      - drum second  -0.02 0 -0.1  0.66 0.84 0.36  0.58
      - box* team     0 0.36 -0.11  0.3 0.05 0.32  0.7/1 roll=27
      - box team     -0.3 0 -0.1  0.05 0.36 0.32  1/0.7 -22
      - box* main     0.25 0.15 -0.1  0.05 0.24 0.32  1/0.7 22 yaw=18 loose
    torso:
      - *jets
      - block accent  0 0 0.1  0.34 0.42 0.2
      - block second  0.01 0 0.33  0.42 0.54 0.36  1.1/1.2
      - box* main     0.22 0.16 0.35  0.06 0.2 0.2  1.1
      - tube heat     0.25 0.16 0.35  0.03 0.1 0.1
    pack:
      - block dark   -0.29 0 0.32  0.18 0.44 0.38
      - badge team   -0.385 0 0.35  0.24 0.24 0.02  1 90
    head:
      - dome main     0 0 0.15  0.42 0.44 0.34
      - bar accent    0.15 0 0.12  0.1 0.29 0.11  0.75/1
      - bar accent    0.13 0 0.17  0.11 0.1 0.22  1/0.8 20
      - bar black     0.165 0 0.12  0.085 0.23 0.06  0.75/1
      - ball glow     0.2 0 0.12  0.05 0.085 0.07
    upper-arm:
      - *round-arm
      - dome team     0 0.08 0.06  0.44 0.46 0.3  roll=-18
      - drum mark     0 0.05 -0.035  0.45 0.47 0.05  0.97 roll=-18
      - badge mark    0 0.13 0.205  0.13 0.13 0.02  roll=-18
    forearm:
      - ball dark     0 0 0  0.19 0.19 0.19
      - tube main     0.17 0 0  0.29 0.2 0.2  1.35
    fist: *fist
    thigh: *round-thigh
    shin:
      - barrel main   0 0 -0.14  0.34 0.32 0.34
      - drum main    -0.01 0 -0.34  0.52 0.46 0.28  0.6
      - drum accent  -0.01 0 -0.485  0.5 0.44 0.03
      - block team    0.15 0 -0.04  0.1 0.18 0.22  0.8
    foot:
      - block second  0.06 0 -0.08  0.56 0.38 0.12  0.85

  diver:
    like: heavy
    rig: walker
    joints: {upper-arm: 0 0.43 0.24, head: 0.04 0 0.46, shoulder: -0.26 -0.3 0.66, off-shoulder: -0.26 0.3 0.66}
    hips:
      - ball second   0 0 -0.04  0.52 0.62 0.4
    torso:
      - *jets
      - ball main     0.01 0 0.2  0.6 0.68 0.56
      - ball bone     0.13 0 0.16  0.42 0.42 0.38
    pack:
      - tube* second -0.33 0.13 0.26  0.44 0.2 0.2  1 90
    seats: {pack: -0.07 0 -0.1}
    head:
      - drum second   0 0 0.03  0.5 0.62 0.08  1.2
      - drum black    0 0 0.11  0.57 0.71 0.09
      - dome main     0 0 0.27  0.62 0.77 0.24
      - ball glow     0.275 0 0.11  0.07 0.11 0.09
      - badge team    0 0 0.385  0.26 0.26 0.03
    upper-arm:
      - ball team     0 0.05 0.01  0.34 0.34 0.32
      - drum mark     0 0.05 0.0  0.355 0.355 0.05  roll=-25
      - barrel dark   0 0.04 -0.19  0.21 0.21 0.12
      - barrel dark   0 0.04 -0.29  0.21 0.21 0.12
    forearm:
      - ball main     0.14 0 0  0.44 0.28 0.28
      - rod* bone     0.3 0.09 -0.05  0.56 0.1 -0.1  0.07 0
    shin:
      - barrel main   0 0 -0.22  0.38 0.36 0.5  0.85
      - ball team     0.12 0 -0.04  0.16 0.2 0.2
    foot:
      - dome second   0.07 0 -0.05  0.56 0.4 0.18

  bulwark:
    like: heavy
    joints: {upper-arm: 0 0.52 0.26, head: 0 0 0.5, thigh: 0 0.22 -0.16, shin: 0 0 -0.26, shoulder: -0.16 -0.3 0.6}
    hips:
      - drum second   0 0 -0.16  0.78 0.9 0.4  0.85
    torso:
      - *jets
      - barrel main   0 0 0.24  0.82 0.92 0.6  0.8
      - hull* second  0.29 0.23 0.18  0.2 0.17 0.46  yaw=28
      - bar* heat     0.378 0.277 0.3  0.02 0.09 0.08  yaw=28
      - bar* heat     0.378 0.277 0.18  0.02 0.09 0.08  yaw=28
      - bar* heat     0.378 0.277 0.06  0.02 0.09 0.08  yaw=28
      - badge team   -0.38 0 0.25  0.26 0.26 0.04  1 82
    pack: []
    seats: {pack: -0.17 0 -0.06, head: 0.02 0 0.04}
    head:
      - drum black    0 0 0.06  0.46 0.52 0.1  0.92
      - ball glow     0.215 0 0.07  0.07 0.1 0.08
      - dome main     0 0 0.25  0.48 0.54 0.3  0.6
      - drum team     0 0 0.39  0.15 0.15 0.1
    upper-arm:
      - *round-arm
      - dome team     0 0.03 0.14  0.5 0.34 0.52  roll=-10
      - drum mark     0 0.0 -0.04  0.51 0.35 0.06  0.97 roll=-10

  artillery:
    joints: {upper-arm: 0 0.45 0.34, thigh: 0 0.18 -0.06}
    hips:
      - block second  0 0 -0.03  0.4 0.56 0.26  0.85
      - box dark      0.2 0 -0.06  0.08 0.15 0.2
      - block* dark   0 0.31 -0.02  0.22 0.1 0.18 loose
    torso:
      - *jets
      - block dark    0 0 0.08  0.3 0.38 0.18
      - block main    0.02 0 0.33  0.44 0.58 0.4  1.06
      - box* brass    0.25 0.16 0.38  0.04 0.15 0.13
      - box* black    0.268 0.16 0.38  0.012 0.11 0.03
      - box second    0.24 0 0.21  0.06 0.3 0.1
    pack:
      - block dark   -0.3 0 0.33  0.22 0.54 0.44
      - badge team   -0.415 0 0.35  0.26 0.26 0.02  1 90
    head:
      - drum accent   0.02 0 0.06  0.29 0.28 0.14
      - dome accent   0.02 0 0.2  0.29 0.28 0.15
      - hull eye      0.115 0 0.125  0.11 0.235 0.08  0.7/0.9
      - box team      0.02 0 0.265  0.2 0.07 0.05
      - rod steel    -0.02 0.14 0.1  -0.06 0.16 0.4  0.025 loose
    upper-arm:
      - *square-arm
      - track team    0 0.06 0.02  0.36 0.28 0.34
      - track mark    0 0.08 0.02  0.375 0.065 0.355
      - badge mark    0 0.2 0.02  0.16 0.16 0.02  roll=-90
    forearm:
      - wheel dark    0 0 0  0.17 0.17 0.17
      - hull main     0.17 0 0  0.3 0.22 0.22
    fist: *fist
    thigh:
      - block second  0 0 -0.17  0.23 0.22 0.34
    shin:
      - wheel dark    0 0 0  0.2 0.24 0.2
      - block main    0 0 -0.25  0.36 0.32 0.42  0.88
      - block team    0.16 0 -0.07  0.1 0.21 0.22
      - box dark      0 0.16 -0.28  0.2 0.04 0.2 loose
    foot:
      - block dark    0.05 0 -0.08  0.52 0.32 0.12  0.9
      - box second    0.18 0 -0.01  0.18 0.24 0.06  0.7

  warden:
    like: artillery
    joints: {upper-arm: 0 0.46 0.34, thigh: 0 0.18 -0.06, head: 0.1 0 0.47, off-shoulder: -0.24 0.2 0.7}
    seats: {head: 0 0 0.05}
    head:
      - block second  0 0 0.09  0.34 0.32 0.2  0.8
      - bar heat      0.14 0 0.1  0.06 0.2 0.04
      - block main   -0.16 0 0.14  0.14 0.46 0.32  0.8
    upper-arm:
      - *square-arm
      - block team    0 0.08 0.12  0.46 0.34 0.22  0.8 roll=-14
      - block second  0 0.19 -0.06  0.42 0.14 0.2  roll=10 loose
      - box mark      0 0.105 0.23  0.31 0.08 0.015  roll=-14

  hover:
    rig: floater
    joints: {upper-arm: 0 0.45 0.36}
    stand:
      - drum dark     0 0 0.02  0.3 0.3 0.04  0.7
      - drum steel    0 0 0.36  0.06 0.06 0.7
    hips:
      - drum main    -0.04 0 -0.17  0.9 0.98 0.46  0.42
      - drum second  -0.04 0 -0.42  0.92 1.0 0.06  0.98
      - box team      0.3 0 -0.17  0.05 0.3 0.46  1/0.5 31
      - drum* dark   -0.06 0.22 -0.52  0.34 0.34 0.18  0.7
      - rod* eye     -0.06 0.22 -0.6  -0.08 0.22 -0.84  0.2 0.1
      - rod* jet     -0.06 0.22 -0.6  -0.16 0.22 -1.0  0.26 0.1
    torso:
      - drum accent   0 0 0.06  0.3 0.36 0.2
      - block second  0.01 0 0.33  0.34 0.44 0.38  1.3/1.45
      - box* brass    0.215 0.15 0.38  0.04 0.15 0.09  1 -8
    pack:
      - block dark   -0.26 0 0.34  0.16 0.36 0.32
    head:
      - block main    0 0 0.14  0.34 0.36 0.3  0.7
      - bar black     0.13 0 0.16  0.07 0.26 0.07  0.8/1
      - ball glow     0.165 0 0.16  0.05 0.085 0.07
      - tube accent   0.17 0 0.05  0.08 0.1 0.1
      - rod* brass    0 0.13 0.18  0 0.38 0.38  0.09 0.1
    upper-arm:
      - *round-arm
      - spar team     0 -0.1 0.04  0 0.34 0.12  0.4 0.28 0.7/0.5
      - box mark      0 0.1 0.185  0.33 0.075 0.02  roll=1
    forearm:
      - ball dark     0 0 0  0.18 0.18 0.18
      - tube main     0.16 0 0  0.32 0.2 0.2  1.45
    fist: *fist

  drone:
    like: hover
    joints: {upper-arm: 0 0.3 0.1, head: 0 0 0.3, shoulder: -0.1 -0.2 0.56, off-shoulder: -0.1 0.2 0.56}
    hips:
      - drum dark     0 0 -0.14  0.2 0.2 0.34  1.8
      - rod eye       0 0 -0.3  0 0 -0.52  0.16 0.1
      - rod jet       0 0 -0.3  -0.1 0 -0.8  0.22 0.1
    torso:
      - ball main     0 0 0.24  0.66 0.62 0.56
      - tube black    0.29 0 0.26  0.12 0.28 0.28
      - ball glow     0.34 0 0.26  0.1 0.17 0.17
      - ball* dark    0 0.3 0.08  0.22 0.22 0.24
      - spar* dark    0 0.2 0.36  -0.06 0.46 0.48  0.1 0.07
      - drum* team   -0.06 0.52 0.5  0.46 0.46 0.12
      - drum* black  -0.06 0.52 0.505  0.33 0.33 0.125
      - box* mark    -0.06 0.52 0.57  0.32 0.06 0.02  yaw=30
    pack: []
    seats: {pack: -0.1 0 -0.1, head: 0.02 0 0.2}
    head:
      - badge team    0 0 0.22  0.24 0.24 0.04
      - rod steel    -0.16 0 0.14  -0.26 0 0.56  0.03
    upper-arm: *round-arm
    forearm:
      - tube second   0.15 0 0  0.38 0.13 0.13
