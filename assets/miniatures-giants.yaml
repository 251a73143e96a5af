# A super robot, a kaiju and suits on tracks. miniatures.yaml explains the format.
builds:
  super-robot:
    joints: {upper-arm: 0 0.48 0.42, head: 0.03 0 0.6, thigh: 0 0.17 -0.06}
    hips:
      - ball dark     0 0 -0.02  0.38 0.52 0.32
      - drum brass    0 0 0.1  0.36 0.44 0.07
      - badge team    0.185 0 0.09  0.15 0.15 0.03  1 90
    torso:
      - drum accent   0 0 0.1  0.3 0.36 0.2  1.15
      - barrel main   0.02 0 0.38  0.44 0.56 0.44  1.4
      - spar* heat    0.26 0.02 0.3  0.25 0.32 0.52  0.05 0.13 1/1.6
      - ball eye      0.27 0 0.3  0.08 0.13 0.13
      - block dark   -0.28 0 0.36  0.16 0.3 0.34
      - spar* second -0.33 0.06 0.36  -0.42 0.74 0.86  0.05 0.42 1/0.25
      - spar* brass  -0.33 0.06 0.56  -0.42 0.76 0.93  0.07 0.07 0.5
      - rod* jet     -0.35 0.11 0.2  -0.58 0.14 -0.4  0.17 0
    head:
      - drum accent   0 0 0.12  0.27 0.27 0.26  1.08
      - bar dark      0.13 0 0.06  0.07 0.16 0.1  0.4/1
      - bar* heat     0.135 0.06 0.17  0.04 0.085 0.04  roll=18
      - drum main     0 0 0.28  0.31 0.31 0.09  1.1
      - rod* brass    0 0.13 0.15  0 0.27 0.2  0.1 0.7
      - rod* brass    0 0.26 0.18  0 0.3 0.46  0.075 0
      - spar brass    0.14 0 0.24  0.17 0 0.48  0.1 0.04 0
    upper-arm:
      - drum accent   0 0.03 -0.2  0.2 0.2 0.28
      - ball team     0 0.05 0.04  0.42 0.42 0.38
      - drum mark     0 0.05 0.03  0.435 0.435 0.06  roll=-25
    forearm:
      - ball dark     0 0 0  0.2 0.2 0.2
      - tube main     0.16 0 0  0.3 0.22 0.22  1.35
      - tube brass    0.3 0 0  0.04 0.32 0.32
      - spar steel    0.26 0.12 0  0.02 0.26 0  0.14 0.03 0 loose
    fist:
      - block dark    0.02 0 0  0.2 0.19 0.19
    thigh:
      - barrel accent 0 0 -0.17  0.27 0.26 0.38
    shin:
      - drum main     0 0 -0.26  0.4 0.37 0.42  0.68
      - drum team     0 0 -0.04  0.29 0.28 0.1  1.15
      - spar brass    0.14 0 -0.1  0.2 0 0.12  0.12 0.05 0.1
    foot:
      - dome dark     0.07 0 -0.04  0.52 0.34 0.2

  kaiju:
    rig: beast
    size: [1.5, 2]
    muzzle: head 0.42 0 0.02
    joints: {hips: -0.08 0 0.84, torso: 0 0 0.1, head: 0.2 0 0.76, upper-arm: 0.12 0.33 0.42, forearm: 0 0.04 -0.26,
             fist: 0.26 0 0, thigh: 0 0.27 -0.04, shin: 0 0.02 -0.36, foot: 0 0 -0.36}
    hips:
      - ball main     0 0 0  0.74 0.72 0.7
      - ball accent   0.14 0 -0.02  0.54 0.46 0.58
      - spar team    -0.26 0 0.08  -0.62 0 0.26  0.08 0.3 0.4/0
    torso:
      - ball main     0.04 0 0.3  0.66 0.72 0.8
      - ball accent   0.17 0 0.24  0.48 0.46 0.66
      - track second  0.37 0 0.1  0.05 0.3 0.03
      - track second  0.39 0 0.26  0.05 0.3 0.03
      - rod main      0.06 0 0.5  0.2 0 0.82  0.44 0.72
      - spar team    -0.2 0 0.24  -0.64 0 0.46  0.09 0.36 0.4/0
      - spar team    -0.14 0 0.48  -0.5 0 0.88  0.09 0.36 0.4/0
      - spar team     0.0 0 0.7  -0.18 0 1.04  0.08 0.24 0.4/0
      - spar* mark   -0.14 0.16 0.42  -0.4 0.32 0.66  0.07 0.2 0.4/0 loose
      - spar* mark   -0.18 0.18 0.18  -0.46 0.34 0.3  0.07 0.2 0.4/0
    head:
      - ball main     0.05 0 0.1  0.42 0.38 0.3
      - hull main     0.29 0 0.09  0.34 0.3 0.17  0.68/0.6
      - bar* second   0.17 0.12 0.2  0.2 0.08 0.06  0.6 -12
      - ball* heat    0.21 0.135 0.15  0.09 0.05 0.055
      - rod* bone     0 0.12 0.18  -0.2 0.26 0.4  0.1 0
      - rod bone      0.36 0 0.13  0.42 0 0.3  0.08 0
      - rod* bone     0.41 0.075 0.04  0.42 0.075 -0.07  0.05 0
      - rod* bone     0.31 0.105 0.03  0.32 0.105 -0.06  0.05 0
      - bar glow      0.2 0 0  0.26 0.18 0.06  0.7
    jaw:
      - hull second   0.17 0 -0.04  0.42 0.27 0.1  0.62/0.7
      - rod* bone     0.33 0.06 -0.01  0.34 0.06 0.08  0.045 0
    upper-arm:
      - barrel main   0 0.03 -0.12  0.2 0.2 0.34  1.2
      - dome team     0 0.04 0.06  0.34 0.32 0.2  roll=-35
      - rod mark      0 0.08 0.12  -0.03 0.2 0.28  0.1 0
    forearm:
      - tube main     0.11 0 0  0.3 0.18 0.18  0.85
    fist:
      - ball second   0 0 0  0.18 0.19 0.14
      - rod* bone     0.04 0.06 0  0.2 0.09 -0.08  0.06 0
      - rod bone      0.05 0 0.02  0.23 0 -0.06  0.06 0
    thigh:
      - ball main     0.01 0.02 -0.14  0.46 0.36 0.58
      - dome team     0.02 0.13 -0.08  0.28 0.3 0.11  roll=-75
    shin:
      - barrel main   0 0 -0.18  0.29 0.27 0.42  1.15
    foot:
      - dome second   0.06 0 -0.02  0.44 0.34 0.2
      - rod* bone     0.2 0.1 -0.07  0.38 0.15 -0.11  0.085 0
      - rod bone      0.22 0 -0.07  0.42 0 -0.11  0.085 0
    tail:
      - rod main      0.06 0 0.04  -0.42 0 -0.36  0.46 0.62
      - spar team    -0.2 0 -0.04  -0.44 0 0.12  0.07 0.24 0.4/0
    tail-tip:
      - ball main     0 0 0  0.3 0.29 0.29
      - rod main      0 0 0  -0.36 0 -0.24  0.28 0.55
      - rod second   -0.34 0 -0.235  -0.66 0.14 -0.26  0.16 0.1
      - spar team    -0.1 0 0.02  -0.24 0 0.2  0.06 0.2 0.4/0
      - spar team    -0.32 0 -0.18  -0.42 0 0  0.05 0.15 0.4/0

  tracked:
    like: artillery
    rig: crawler
    size: [1.5, 2]
    joints: {hips: -0.04 0 0.8, upper-arm: 0 0.44 0.36}
    body:
      - track* black  0 0.4 0.17  1.08 0.28 0.34
      - wheel* gun    0.34 0.535 0.16  0.21 0.04 0.21
      - wheel* gun    0.0 0.535 0.16  0.21 0.04 0.21
      - wheel* gun   -0.34 0.535 0.16  0.21 0.04 0.21
      - block* team   0 0.4 0.35  1.08 0.33 0.14  0.92
      - box* mark     0.3 0.4 0.42  0.09 0.24 0.02
      - block main    0 0 0.38  0.98 0.54 0.44  0.68/0.9 lean=-0.06
      - bar* heat     0.43 0.15 0.4  0.06 0.09 0.06
      - badge team    0.36 0 0.5  0.2 0.2 0.03  1 -62
    hips:
      - drum dark     0 0 -0.14  0.5 0.5 0.14
      - block accent  0 0 0.02  0.4 0.46 0.22
    thigh: []
    shin: []
    foot: []
    forearm:
      - wheel dark    0 0 0  0.18 0.18 0.18
      - tube steel    0.2 0 0  0.4 0.22 0.22
      - tube second   0.36 0 0  0.1 0.26 0.26
    fist:
      - tube* black   0.06 0.05 0.045  0.12 0.07 0.07
      - tube* black   0.06 0.05 -0.045  0.12 0.07 0.07

  guntank:
    like: tracked
    head:
      - drum steel    0.02 0 0.03  0.34 0.32 0.1
      - dome glass    0.04 0 0.17  0.3 0.26 0.2
      - block steel  -0.1 0 0.14  0.12 0.28 0.24  0.8
      - rod* steel   -0.1 0.15 0.1  -0.13 0.18 0.4  0.025 loose
