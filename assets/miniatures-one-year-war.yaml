# Vehicles, infantry and counters for the One Year War games, in the format of miniatures.yaml.
# Every figure is stretched to its own base and height, so a 1" tall vehicle is drawn here about twice as tall as it looks.
builds:
  heavy-tank:
    - box* dark 0 0.36 0.25 1.14 0.24 0.5
    - box main 0 0 0.56 1.08 0.8 0.42 0.86
    - drum second -0.08 0 0.98 0.62 0.56 0.46 0.75
    - tube* steel 0.5 0.09 1 0.72 0.07 0.13
    - drum accent -0.18 0.1 1.27 0.16 0.16 0.15
    - box dark -0.48 0 0.84 0.14 0.5 0.17
  missile-tank:
    - box* dark 0 0.33 0.23 1.08 0.22 0.46
    - box main 0 0 0.52 1.04 0.72 0.38 0.9
    - box second 0.36 0 0.86 0.26 0.5 0.33 0.75
    - box dark -0.2 0 0.88 0.2 0.3 0.42
    - tube* steel -0.1 0.17 1.29 0.87 0.2 0.29 1 40
    - tube* accent 0.31 0.17 1.64 0.21 0.2 0.29 0.2 40
  gev:
    - drum dark 0 0 0.17 1.26 0.92 0.33 0.95
    - drum main 0.02 0 0.5 1.16 0.8 0.38 0.7
    - box eye 0.3 0 0.75 0.22 0.24 0.17 0.7
    - drum second 0 0 0.84 0.3 0.3 0.29 0.8
    - tube steel 0.3 0 0.96 0.42 0.05 0.08
    - tube* second -0.42 0.22 0.96 0.22 0.3 0.63
    - box* accent -0.56 0.22 1.17 0.12 0.03 0.75 0.7
  howitzer:
    - box* dark -0.3 0.25 0.13 0.7 0.1 0.21
    - drum second 0 0 0.25 0.7 0.7 0.42 0.85
    - box main 0 0 0.79 0.5 0.46 0.71 0.8
    - tube steel 0.46 0 1.42 1.32 0.11 0.17 0.8 48
    - box* accent 0.12 0.27 0.88 0.3 0.05 0.63 0.8
  infantry:
    - box second 0.32 0.14 0.29 0.11 0.15 0.58
    - box main 0.32 0.14 0.81 0.14 0.22 0.5
    - drum accent 0.32 0.14 1.21 0.15 0.15 0.27 0.6
    - box dark 0.46 0.14 0.88 0.3 0.04 0.08
    - box second 0.28 -0.2 0.29 0.11 0.15 0.58
    - box main 0.28 -0.2 0.81 0.14 0.22 0.5
    - drum accent 0.28 -0.2 1.21 0.15 0.15 0.27 0.6
    - box dark 0.42 -0.2 0.88 0.3 0.04 0.08
  guntank:
    - box* dark 0 0.4 0.2 1.16 0.3 0.4
    - drum* steel 0.3 0.4 0.41 0.3 0.26 0.04
    - box second 0 0 0.42 0.96 0.56 0.36 0.85
    - drum accent 0 0 0.74 0.5 0.52 0.3 0.85
    - box main 0.02 0 1.2 0.46 0.62 0.62 1.15
    - box* heat 0.28 0.17 1.3 0.04 0.14 0.14
    - drum* steel 0 0.48 1.36 0.3 0.28 0.28 0.8
    - drum steel 0.06 0 1.6 0.34 0.32 0.16
    - drum eye 0.08 0 1.74 0.28 0.26 0.14 0.55
  infantry-battalion:
    - box second 0.41 0 0.29 0.08 0.11 0.58
    - box main 0.41 0 0.81 0.11 0.17 0.5
    - drum accent 0.41 0 1.21 0.11 0.11 0.27 0.6
    - box dark 0.52 0 0.88 0.22 0.03 0.08
    - box* second 0.11 0.32 0.29 0.08 0.11 0.58
    - box* main 0.11 0.32 0.81 0.11 0.17 0.5
    - drum* accent 0.11 0.32 1.21 0.11 0.11 0.27 0.6
    - box* dark 0.22 0.32 0.88 0.22 0.03 0.08
    - box second -0.08 0 0.29 0.08 0.11 0.58
    - box main -0.08 0 0.81 0.11 0.17 0.5
    - drum accent -0.08 0 1.21 0.11 0.11 0.27 0.6
    - box dark 0.03 0 0.88 0.22 0.03 0.08
    - box* second -0.32 0.38 0.29 0.08 0.11 0.58
    - box* main -0.32 0.38 0.81 0.11 0.17 0.5
    - drum* accent -0.32 0.38 1.21 0.11 0.11 0.27 0.6
    - box* dark -0.21 0.38 0.88 0.22 0.03 0.08
    - box steel -0.45 0 0.94 0.02 0.02 1.88
    - box accent -0.45 0.12 1.63 0.02 0.22 0.42
  tank-battalion:
    - box* dark 0.32 0.18 0.2 0.56 0.12 0.4
    - box main 0.32 0 0.45 0.53 0.4 0.33 0.86
    - drum second 0.28 0 0.78 0.31 0.28 0.38 0.75
    - tube* steel 0.56 0.04 0.8 0.36 0.04 0.1
    - box* dark -0.26 0.49 0.2 0.56 0.12 0.4
    - box* dark -0.26 0.14 0.2 0.56 0.12 0.4
    - box* main -0.26 0.32 0.45 0.53 0.4 0.33 0.86
    - drum* second -0.29 0.32 0.78 0.31 0.28 0.38 0.75
    - tube* steel -0.01 0.36 0.8 0.36 0.04 0.1
    - tube* steel -0.01 0.27 0.8 0.36 0.04 0.1
  battery:
    - box* dark -0.16 0.47 0.1 0.44 0.07 0.19
    - box* dark -0.16 0.16 0.1 0.44 0.07 0.19
    - drum* second 0.04 0.32 0.21 0.44 0.44 0.35 0.85
    - box* main 0.04 0.32 0.67 0.32 0.29 0.61 0.8
    - tube* steel 0.33 0.32 1.21 1.01 0.07 0.15 0.8 56
    - box second -0.49 0 0.25 0.22 0.22 0.5
  air-wing:
    - box steel 0.26 0 0.72 0.03 0.03 1.43
    - box* steel -0.26 0.38 0.45 0.03 0.03 0.91
    - tube main 0.3 0 1.49 0.74 0.14 0.18 0.3
    - box second 0.2 0 1.49 0.23 0.68 0.05
    - box accent 0 0 1.66 0.12 0.03 0.29 0.6
    - box eye 0.41 0 1.59 0.14 0.06 0.07
    - tube* main -0.22 0.38 0.98 0.66 0.12 0.17 0.3
    - box* second -0.32 0.38 0.98 0.2 0.6 0.04
    - box* accent -0.49 0.38 1.12 0.11 0.02 0.25 0.6
    - box* eye -0.13 0.38 1.05 0.12 0.05 0.07
  landship:
    - box dark 0 0 0.12 1.2 0.79 0.24
    - box main 0 0 0.45 1.27 0.6 0.45 0.88
    - box* second -0.11 0.39 0.42 0.83 0.2 0.45 0.85
    - box second -0.22 0 0.99 0.41 0.34 0.68 0.8
    - box main -0.21 0 1.47 0.27 0.45 0.27
    - box eye -0.07 0 1.48 0.02 0.35 0.11
    - box steel -0.27 0 1.8 0.03 0.03 0.45
    - drum accent 0.3 0 0.81 0.32 0.32 0.27 0.8
    - tube* steel 0.58 0.06 0.87 0.38 0.04 0.09
  warship:
    - box steel 0 0 0.3 0.04 0.04 0.6
    - tube main 0.08 0 0.87 1.42 0.42 0.63 0.35
    - tube* second -0.41 0.3 0.81 0.52 0.21 0.42
    - tube* eye -0.7 0.3 0.81 0.06 0.15 0.3
    - box second -0.26 0 1.41 0.26 0.18 0.6 0.7
    - box accent -0.24 0 1.74 0.18 0.33 0.15
    - drum accent 0.19 0 1.17 0.18 0.18 0.18
    - tube* steel 0.38 0.04 1.23 0.27 0.03 0.06

gear:
  second-squad:
    mounts: [body]
    parts:
      - box second -0.06 0.42 0.29 0.11 0.15 0.58
      - box main -0.06 0.42 0.81 0.14 0.22 0.5
      - drum accent -0.06 0.42 1.21 0.15 0.15 0.27 0.6
      - box dark 0.08 0.42 0.88 0.3 0.04 0.08
      - box second -0.34 0.24 0.29 0.11 0.15 0.58
      - box main -0.34 0.24 0.81 0.14 0.22 0.5
      - drum accent -0.34 0.24 1.21 0.15 0.15 0.27 0.6
      - box dark -0.2 0.24 0.88 0.3 0.04 0.08
  third-squad:
    mounts: [body]
    parts:
      - box second -0.1 -0.44 0.29 0.11 0.15 0.58
      - box main -0.1 -0.44 0.81 0.14 0.22 0.5
      - drum accent -0.1 -0.44 1.21 0.15 0.15 0.27 0.6
      - box dark 0.04 -0.44 0.88 0.3 0.04 0.08
      - box second -0.38 -0.2 0.29 0.11 0.15 0.58
      - box main -0.38 -0.2 0.81 0.14 0.22 0.5
      - drum accent -0.38 -0.2 1.21 0.15 0.15 0.27 0.6
      - box dark -0.24 -0.2 0.88 0.3 0.04 0.08
  twin-cannons:
    mounts: [body]
    parts:
      - box* dark -0.16 0.29 1.7 0.34 0.19 0.26
      - tube* steel 0.36 0.29 1.92 0.94 0.13 0.13 0.85 14
  twin-pods:
    mounts: [body]
    parts:
      - box* second -0.06 0.36 1.8 0.44 0.26 0.26
      - box* heat 0.17 0.36 1.8 0.03 0.2 0.18
  arm-launchers:
    mounts: [body]
    parts:
      - tube* second 0.24 0.5 1.1 0.62 0.24 0.24
      - tube* dark 0.58 0.5 1.1 0.08 0.18 0.18
  flail:
    mounts: [hand, off-hand]
    parts:
      - tube steel 0.22 0 -0.1 0.44 0.04 0.04 1 -35
      - drum dark 0.46 0 -0.36 0.3 0.3 0.28 0.7
  wingmen:
    mounts: [body]
    parts:
      - box* main -0.42 0.69 0.25 0.17 0.15 0.5 0.8
      - box* main -0.42 0.47 0.25 0.17 0.15 0.5 0.8
      - box* second -0.42 0.58 0.7 0.21 0.29 0.39 1.2
      - box* main -0.42 0.84 0.73 0.15 0.12 0.34
      - box* main -0.42 0.32 0.73 0.15 0.12 0.34
      - drum* main -0.42 0.58 0.99 0.18 0.18 0.17 0.7
  escorts:
    mounts: [body]
    parts:
      - box accent -0.42 0.69 0.25 0.17 0.15 0.5 0.8
      - box accent -0.42 0.47 0.25 0.17 0.15 0.5 0.8
      - box second -0.42 0.58 0.7 0.21 0.29 0.39 1.2
      - box accent -0.42 0.84 0.73 0.15 0.12 0.34
      - box accent -0.42 0.32 0.73 0.15 0.12 0.34
      - drum accent -0.42 0.58 0.99 0.18 0.18 0.17 0.7
      - box dark -0.42 -0.58 0.11 0.5 0.5 0.22
      - box second -0.42 -0.58 0.5 0.26 0.34 0.56 1.1
      - tube steel -0.25 -0.44 0.9 0.5 0.07 0.07 1 14
      - tube steel -0.25 -0.72 0.9 0.5 0.07 0.07 1 14
  tracked-wingmen:
    mounts: [body]
    parts:
      - box* dark -0.5 0.62 0.11 0.5 0.4 0.22
      - box* main -0.5 0.62 0.5 0.26 0.34 0.56 1.1
      - tube* steel -0.3 0.62 0.88 0.5 0.08 0.08 1 14
