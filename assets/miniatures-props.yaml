# The things that missions are about. miniatures.yaml explains the format.
builds:
  hauler:
    rig: vehicle
    size: [1.4, 1.5]
    hull:
      - box dark      0 0 0.26  1.24 0.5 0.12
      - wheel* black  0.42 0.32 0.17  0.34 0.16 0.34
      - wheel* black -0.08 0.32 0.17  0.34 0.16 0.34
      - wheel* black -0.44 0.32 0.17  0.34 0.16 0.34
      - block team    0.44 0 0.58  0.4 0.66 0.52  0.75/0.9 lean=-0.04
      - bar glass     0.6 0 0.68  0.05 0.48 0.16  1 15
      - bar* heat     0.65 0.22 0.42  0.04 0.1 0.06
      - rod steel     0.3 0.26 0.8  0.26 0.28 1.4  0.025
    turret:
      - block main   -0.2 0 0.72  0.84 0.74 0.76  0.94
      - box team     -0.2 0 1.11  0.7 0.3 0.03
      - box* second  -0.2 0.37 0.7  0.6 0.03 0.4 loose
    joints: {turret: 0 0 0}

  relay-mast:
    rig: vehicle
    size: [1.4, 2]
    joints: {turret: 0 0 1.3}
    hull:
      - block second  0 0 0.14  0.9 0.9 0.28  0.85
      - box team      0 0 0.3  0.66 0.66 0.06
      - rod* steel    0.28 0.28 0.3  0.08 0.08 1.3  0.07
      - rod* steel   -0.28 0.28 0.3  -0.08 0.08 1.3  0.07
      - box dark      0 0 0.8  0.4 0.4 0.05
      - drum team     0 0 1.28  0.4 0.4 0.1
    turret:
      - drum dark     0 0 0.12  0.16 0.16 0.24
      - wheel main    0 0 0.34  0.74 0.12 0.74  1 yaw=90 roll=20
      - rod steel     0 0 0.34  0.4 0 0.48  0.035 loose
      - ball heat     0.42 0 0.49  0.1 0.1 0.1 loose

  reactor:
    rig: vehicle
    size: [1.4, 2]
    joints: {turret: 0 0 1.3}
    hull:
      - block second  0 0 0.12  1.1 1.1 0.24  0.9
      - barrel main   0 0 0.76  0.92 0.92 1.06
      - drum team     0 0 0.42  0.98 0.98 0.14
      - drum heat     0 0 0.86  0.95 0.95 0.08
      - rod* steel    0.42 0.42 0.2  0.36 0.36 1.5  0.12 loose
      - rod* steel   -0.42 0.42 0.2  -0.36 0.36 1.5  0.12
    turret:
      - dome team     0 0 0.18  0.8 0.8 0.4
      - drum dark     0 0 0.5  0.18 0.18 0.34
