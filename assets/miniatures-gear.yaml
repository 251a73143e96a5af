# What builds carry. miniatures.yaml explains the parts.
# Gear hangs on the first free joint among its `mounts`, and is measured from there. A gun has a `muzzle`.
# Gear that `joins` other members to the base may move the `leader` aside. A member with no build is like the leader.
gear:
  machine-gun:
    mounts: &hands [hand, off-hand, sling]
    muzzle: 0.66 0 0.11
    parts:
      - hull dark     0.1 0 0.11  0.46 0.1 0.13
      - tube gun      0.46 0 0.11  0.3 0.06 0.06
      - tube black    0.62 0 0.11  0.08 0.085 0.085
      - drum gun      0.14 0 0.205  0.26 0.26 0.06
      - drum steel    0.14 0 0.24  0.08 0.08 0.02
      - box dark      0.27 0 0  0.05 0.05 0.14
  blaster:
    mounts: *hands
    muzzle: 0.42 0 0.11
    parts:
      - hull dark     0.09 0 0.11  0.32 0.11 0.14
      - tube steel    0.32 0 0.11  0.18 0.075 0.075  1.7
      - bar eye       0.1 0 0.185  0.14 0.04 0.025
  rifle:
    mounts: *hands
    muzzle: 0.76 0 0.11
    parts:
      - hull dark     0.12 0 0.11  0.54 0.1 0.15
      - tube gun      0.52 0 0.11  0.34 0.07 0.07
      - tube black    0.72 0 0.11  0.09 0.095 0.095
      - tube gun      0.14 0 0.235  0.1 0.13 0.13
      - tube heat     0.195 0 0.235  0.012 0.1 0.1
      - box gun       0.26 0 0  0.07 0.06 0.14  1 12
  heavy-rifle:
    mounts: *hands
    muzzle: 0.84 0 0.13
    parts:
      - hull dark     0.1 0 0.13  0.66 0.14 0.2
      - bar gun       0.62 0 0.185  0.44 0.1 0.06  0.7
      - bar gun       0.62 0 0.075  0.44 0.1 0.06  0.7
      - bar eye       0.56 0 0.13  0.34 0.06 0.05
      - bar steel     0.1 0 0.25  0.3 0.08 0.05
      - wheel gun     0.24 0 0.02  0.18 0.16 0.18
  long-rifle:
    mounts: *hands
    muzzle: 1.06 0 0.11
    parts:
      - hull dark     0.06 0 0.11  0.6 0.09 0.13
      - tube gun      0.68 0 0.11  0.68 0.055 0.055
      - hull black    1.0 0 0.11  0.13 0.11 0.08
      - tube steel    0.14 0 0.225  0.3 0.07 0.07  1.3
      - tube eye      0.295 0 0.225  0.012 0.075 0.075
      - rod* dark     0.5 0.02 0.09  0.62 0.08 -0.12  0.03
  bazooka:
    mounts: *hands
    muzzle: 0.7 0 0.2
    parts:
      - tube gun      0.04 0 0.2  1.1 0.15 0.15
      - tube dark     0.62 0 0.2  0.16 0.17 0.17  1.25
      - tube black    0.7 0 0.2  0.012 0.15 0.15
      - tube dark    -0.52 0 0.2  0.14 0.22 0.22  0.7
      - hull dark     0.1 0 0.19  0.3 0.19 0.2
      - tube heat     0.26 0 0.33  0.08 0.07 0.07
  giant-bazooka:
    mounts: *hands
    muzzle: 0.8 0 0.23
    parts:
      - tube steel    0.06 0 0.23  1.24 0.19 0.19
      - tube dark     0.68 0 0.23  0.24 0.27 0.27
      - tube black    0.8 0 0.23  0.012 0.2 0.2
      - tube dark    -0.58 0 0.23  0.2 0.3 0.3  0.65
      - hull dark     0.06 0 0.22  0.4 0.24 0.25
      - tube accent   0.46 0 0.23  0.07 0.21 0.21
      - box gun      -0.02 0 0.39  0.2 0.1 0.14
  cannon:
    mounts: [shoulder, off-shoulder]
    muzzle: 0.8 0 0.16
    parts:
      - hull dark    -0.04 0 -0.02  0.36 0.19 0.22  1 12
      - rod gun       0.1 0 0.02  0.4 0 0.08  0.16
      - rod steel     0.4 0 0.08  0.72 0 0.144  0.115
      - rod black     0.7 0 0.14  0.8 0 0.16  0.15
  twin-cannons:
    mounts: [torso]
    muzzle: 0.68 0.25 0.84
    parts:
      - hull* dark   -0.2 0.25 0.64  0.36 0.19 0.22  1 12
      - rod* gun     -0.06 0.25 0.68  0.26 0.25 0.75  0.16
      - rod* steel    0.26 0.25 0.75  0.6 0.25 0.822  0.115
      - rod* black    0.58 0.25 0.818  0.68 0.25 0.84  0.15
  pod:
    mounts: [off-shoulder, shoulder]
    muzzle: 0.2 0 0.08
    parts:
      - hull second  -0.04 0 0.08  0.36 0.25 0.25
      - bar black     0.135 0 0.08  0.02 0.19 0.19
      - nose* heat    0.175 0.052 0.13  0.08 0.08 0.08
      - nose* heat    0.175 0.052 0.03  0.08 0.08 0.08
      - box dark     -0.08 0 -0.08  0.14 0.12 0.14
  twin-pods:
    mounts: [torso]
    muzzle: 0.04 0.27 0.74
    parts:
      - hull* second -0.2 0.27 0.74  0.36 0.25 0.25
      - bar* black   -0.025 0.27 0.74  0.02 0.19 0.19
      - nose* heat    0.015 0.32 0.74  0.08 0.08 0.15
      - nose* heat    0.015 0.22 0.74  0.08 0.08 0.15
      - box* dark    -0.24 0.25 0.58  0.14 0.12 0.14
  arm-launchers:
    mounts: [hand]
    muzzle: 0.2 0 0
    parts:
      - hull second   0.02 0 0  0.3 0.27 0.27
      - nose* heat    0.2 0.06 0.06  0.08 0.09 0.09
      - nose* heat    0.2 0.06 -0.06  0.08 0.09 0.09
  vulcans:
    mounts: [head]
    parts:
      - tube* gun     0.06 0.145 0.2  0.16 0.055 0.055
      - tube* brass   0.145 0.145 0.2  0.015 0.04 0.04
  axe:
    mounts: &blades [hand, off-hand, belt]
    parts:
      - rod gun      -0.06 0 -0.12  0.3 0 0.46  0.055
      - spar dark     0.19 0 0.38  0.38 0 0.26  0.06 0.17 0.6/1.7
      - spar heat     0.37 0 0.266  0.46 0 0.21  0.04 0.31 0.2/1.15
      - rod steel     0.2 0 0.37  0.08 0 0.45  0.08 0
  saber:
    mounts: *blades
    parts:
      - rod steel    -0.03 0 -0.1  0.05 0 0.15  0.07
      - rod beam      0.05 0 0.15  0.29 0 0.9  0.11 0.3
      - spar blade    0.05 0 0.15  0.27 0 0.84  0.116 0.035 0.34
      - spar blade    0.05 0 0.15  0.27 0 0.84  0.035 0.116 0.34
  whip:
    mounts: *blades
    parts:
      - tube dark     0.08 0 0  0.16 0.09 0.09
      - rod heat      0.14 0 0  0.34 0 0.02  0.055
      - rod heat      0.33 0 0.025  0.47 0 -0.14  0.055
      - rod heat      0.47 0 -0.13  0.44 0 -0.38  0.055
      - rod heat      0.44 0 -0.37  0.3 0 -0.56  0.05
      - rod heat      0.3 0 -0.55  0.4 0 -0.76  0.05 0.4
  flail:
    mounts: *blades
    parts:
      - rod gun       0 0 0  0.22 0 0.06  0.06
      - rod steel     0.22 0 0.06  0.34 0 -0.26  0.035
      - ball dark     0.36 0 -0.38  0.28 0.28 0.28
      - rod* steel    0.36 0.1 -0.38  0.36 0.25 -0.38  0.09 0
      - rod steel     0.46 0 -0.38  0.61 0 -0.38  0.09 0
      - rod steel     0.26 0 -0.38  0.11 0 -0.38  0.09 0
      - rod steel     0.36 0 -0.48  0.36 0 -0.63  0.09 0
  shield:
    mounts: [arm]
    parts:
      - box main      0 0 0.06  0.42 0.05 0.5  0.8/1
      - box main      0 0 -0.35  0.14 0.05 0.32  3/1
      - box team      0 0.02 0.05  0.34 0.05 0.44  0.8/1
      - box team      0 0.02 -0.31  0.1 0.05 0.28  3.4/1
      - badge mark    0 0.046 0  0.2 0.2 0.02  roll=-90
  tower-shield:
    mounts: [arm]
    parts:
      - wheel second  0 0 -0.04  0.62 0.06 1.0
      - wheel team    0 0.03 -0.04  0.52 0.06 0.88  0.85
      - badge mark    0 0.064 -0.04  0.26 0.3 0.03  roll=-90
  buckler:
    mounts: [arm]
    parts:
      - wheel second  0 -0.01 0  0.42 0.05 0.42
      - wheel team    0 0.02 0  0.35 0.05 0.35  0.8
      - badge mark    0 0.05 0  0.14 0.14 0.03  roll=-90
  plates:
    mounts: [torso]
    parts:
      - block* steel  0.24 0.13 0.34  0.1 0.23 0.24  0.9 -6 yaw=10
      - block steel   0.2 0 0.14  0.1 0.3 0.12 loose
  thrusters:
    mounts: [back]
    parts:
      - rod* steel   -0.02 0.2 0.3  -0.14 0.24 -0.14  0.19
      - rod* team    -0.02 0.2 0.3  0.02 0.187 0.45  0.19 0.3
      - rod* dark    -0.14 0.24 -0.14  -0.17 0.25 -0.26  0.14 1.6
      - rod* eye     -0.17 0.25 -0.26  -0.19 0.256 -0.34  0.14 0.3
      - rod* jet     -0.17 0.25 -0.26  -0.36 0.3 -0.9  0.2 0
  antenna:
    mounts: [torso]
    parts:
      - rod steel    -0.28 0.2 0.46  -0.32 0.24 1.06  0.035
      - dome steel   -0.26 -0.22 0.66  0.26 0.26 0.07  1 110
      - rod dark     -0.28 -0.18 0.48  -0.28 -0.22 0.66  0.05
      - ball glow    -0.32 0.24 1.07  0.05 0.05 0.05

  second-squad:
    joins:
      - {at: [-0.04, 0.42], scale: 0.44, yaw: 24}
      - {at: [-0.38, 0.22], scale: 0.44, yaw: 12}
  third-squad:
    joins:
      - {at: [-0.06, -0.43], scale: 0.44, yaw: -26}
      - {at: [-0.38, -0.18], scale: 0.44, yaw: -8}
  wingmen: &wingmen
    leader: {at: [0.16, 0], scale: 0.95}
    joins:
      - {at: [-0.36, 0.49], scale: 0.58, yaw: 16}
      - {at: [-0.36, -0.49], scale: 0.58, yaw: -16}
  tracked-wingmen: *wingmen
  escorts:
    leader: {at: [0.16, 0], scale: 0.95}
    joins:
      - {build: artillery, paint: crimson, gear: [twin-cannons], at: [-0.36, 0.49], scale: 0.58, yaw: 16}
      - {build: guntank, paint: navy, gear: [twin-cannons], at: [-0.36, -0.49], scale: 0.58, yaw: -16}
