# Miniatures as lists of parts, drawn for a figure 2" tall on a 1.5" base. x is forward, y left and z up.
# A part is: shape color  x y z  length width height  [taper [pitch]]
#   shape: box, drum (upright, eight-sided) or tube (along x); a trailing * mirrors it to the other side
#   color: main, second, accent (from the paint), dark, steel, eye, glow, heat
#   taper scales the top (a tube's front); pitch tips the front up, in degrees
# Gear hangs on the first free mount that it lists, and its parts are measured from that mount.
paints:
  olive: [6f9a4f, 46663a, 2f3b30]
  white: [e8ebf0, 3563c9, d8423a]
  navy: [4f86cf, 2c4788, 22304f]
  violet: [7a63b8, 39364d, c8453f]
  crimson: [d0463c, 8e2f2c, dfe3e8]
  sand: [d2b98a, 96744a, a8452f]
  slate: [9aa6b5, 556173, c8503c]
  teal: [58b8ae, 2b6f78, f0cf5a]
  black: [4a4f5e, 2c2f3a, d64545]
  gold: [e2b84a, 7d6a3c, 3c4658]

mounts:
  hand: [0.34, -0.50, 1.08]
  off-hand: [0.34, 0.50, 1.08]
  arm: [0.10, 0.69, 1.12]
  shoulder: [-0.10, -0.29, 1.80]
  off-shoulder: [-0.10, 0.29, 1.80]
  back: [-0.36, 0, 1.38]
  body: [0, 0, 0]

frames:
  legs: &legs
    - box* second   0.08 0.24 0.08   0.48 0.24 0.16  0.72
    - box* main     0    0.23 0.38   0.30 0.27 0.46  0.80
    - box* second   0.14 0.22 0.62   0.12 0.17 0.18  0.8
    - box* main     0    0.19 0.76   0.21 0.20 0.32
  arms: &arms
    - box* dark     0    0.48 1.27   0.14 0.14 0.26
    - box* main     0.10 0.50 1.10   0.38 0.19 0.19
    - box* dark     0.34 0.50 1.08   0.12 0.13 0.14

builds:
  trooper:
    - *legs
    - *arms
    - box  main     0    0    0.98   0.36 0.54 0.20  0.75
    - box  dark     0    0    1.13   0.24 0.32 0.12
    - box  accent   0.02 0    1.39   0.34 0.48 0.40  1.25
    - box* main     0    0.47 1.52   0.28 0.28 0.25  0.85
    - box  second  -0.27 0    1.42   0.16 0.36 0.34
    - drum main     0.01 0    1.77   0.30 0.30 0.30  0.78
    - box  eye      0.14 0    1.77   0.08 0.20 0.09
  hero:
    - *legs
    - *arms
    - box* accent   0.14 0.24 0.05   0.42 0.26 0.10  0.9
    - box  main     0    0    0.98   0.38 0.56 0.22  0.72
    - box  accent   0    0    1.15   0.28 0.36 0.14
    - box  second   0.02 0    1.41   0.34 0.48 0.38  1.3
    - box* heat     0.23 0.16 1.46   0.05 0.15 0.11
    - box* main     0    0.50 1.54   0.28 0.30 0.26  1.15
    - box  dark    -0.28 0    1.42   0.16 0.38 0.36
    - box* main    -0.30 0.19 1.76   0.06 0.06 0.34
    - drum main     0.01 0    1.77   0.30 0.29 0.30  0.8
    - box  eye      0.14 0    1.78   0.06 0.18 0.06
    - box* heat     0.16 0.13 1.93   0.04 0.22 0.07  1.3
    - box  accent   0.16 0    1.89   0.06 0.06 0.10
  cyclops:
    - *arms
    - box* second   0.08 0.25 0.08   0.48 0.28 0.16  0.72
    - drum* main    0    0.24 0.39   0.40 0.36 0.48  0.68
    - drum* main    0    0.19 0.76   0.24 0.24 0.32
    - drum second   0    0    0.98   0.50 0.66 0.26  0.68
    - box  accent   0.02 0    1.35   0.34 0.44 0.46  1.25
    - drum main     0    0.50 1.52   0.40 0.38 0.30  0.55
    - drum second   0    0.54 1.76   0.10 0.10 0.20  0.1
    - box  main     0   -0.48 1.56   0.34 0.32 0.12
    - box  second   0   -0.67 1.34   0.36 0.07 0.54
    - box  second  -0.28 0    1.38   0.18 0.40 0.36
    - drum main     0.01 0    1.66   0.36 0.36 0.12
    - drum dark     0.01 0    1.75   0.33 0.33 0.08
    - drum main     0.01 0    1.85   0.35 0.35 0.13  0.55
    - box  glow     0.18 0    1.75   0.05 0.09 0.08
  heavy:
    - *arms
    - box* second   0.08 0.30 0.07   0.58 0.38 0.14  0.8
    - drum* main    0    0.29 0.38   0.58 0.52 0.50  0.55
    - drum second   0    0    0.86   0.66 0.88 0.44  0.6
    - box  second   0.02 0    1.32   0.44 0.54 0.48  1.2
    - box  accent   0.26 0    1.36   0.05 0.26 0.18
    - drum* main    0    0.53 1.52   0.44 0.44 0.32  0.6
    - box  dark    -0.32 0    1.36   0.18 0.44 0.38
    - drum main     0.03 0    1.72   0.46 0.46 0.34  0.5
    - box  glow     0.22 0    1.70   0.07 0.20 0.07
  duelist:
    - *legs
    - *arms
    - drum second   0    0    0.98   0.44 0.60 0.26  0.62
    - box  second   0.02 0    1.36   0.28 0.36 0.48  1.5
    - drum* main    0    0.49 1.53   0.36 0.36 0.26  0.6
    - drum* steel   0    0.58 1.80   0.11 0.11 0.36  0.05
    - box  accent  -0.26 0    1.40   0.16 0.32 0.34
    - drum main     0.01 0    1.76   0.32 0.30 0.30  0.6
    - box  glow     0.14 0    1.75   0.06 0.16 0.06
    - box  steel    0.08 0    2.02   0.12 0.04 0.30  0.2
  artillery:
    - *arms
    - box* dark     0.06 0.28 0.08   0.56 0.32 0.16  0.85
    - box* main     0    0.27 0.42   0.38 0.34 0.54  0.85
    - box* second   0    0.22 0.78   0.26 0.24 0.24
    - box  second   0    0    0.99   0.42 0.64 0.22  0.85
    - box  main     0.02 0    1.35   0.46 0.60 0.50  1.05
    - box* heat     0.27 0.17 1.42   0.04 0.14 0.14
    - drum* second  0    0.49 1.47   0.32 0.32 0.28  0.75
    - box  dark    -0.34 0    1.36   0.22 0.52 0.46
    - drum accent   0.05 0    1.73   0.30 0.28 0.26  0.8
    - box  eye      0.18 0    1.74   0.06 0.20 0.07
  hover:
    - *arms
    - drum* glow   -0.04 0.20 0.22   0.08 0.08 0.40  3
    - drum* dark   -0.04 0.20 0.50   0.32 0.32 0.18  0.7
    - drum main     0    0    0.84   0.92 1.02 0.52  0.45
    - box  second   0.02 0    1.35   0.36 0.46 0.50  1.35
    - box* main     0    0.55 1.55   0.36 0.40 0.24  0.7
    - drum main     0.01 0    1.78   0.38 0.40 0.34  0.55
    - box* heat     0    0.26 1.92   0.06 0.06 0.30  0.3
    - box  glow     0.18 0    1.76   0.06 0.18 0.07

gear:
  machine-gun:
    mounts: [hand, off-hand]
    parts: [box dark 0.14 0 0.10 0.52 0.10 0.13, tube steel 0.54 0 0.11 0.34 0.06 0.06, drum steel 0.16 0 0.20 0.24 0.24 0.06]
  blaster:
    mounts: [hand, off-hand]
    parts: [box dark 0.12 0 0.10 0.32 0.10 0.14, tube steel 0.34 0 0.11 0.14 0.09 0.09 1.5]
  rifle:
    mounts: [hand, off-hand]
    parts: [box dark 0.16 0 0.10 0.62 0.10 0.15, tube dark 0.64 0 0.11 0.38 0.07 0.07, tube heat 0.16 0 0.23 0.12 0.11 0.11]
  heavy-rifle:
    mounts: [hand, off-hand]
    parts: [box dark 0.20 0 0.11 0.84 0.13 0.19, tube steel 0.78 0 0.12 0.34 0.12 0.12, box eye 0.20 0 0.24 0.20 0.06 0.06]
  long-rifle:
    mounts: [hand, off-hand]
    parts: [box dark 0.10 0 0.10 0.64 0.09 0.13, tube steel 0.82 0 0.11 0.84 0.05 0.05, tube eye 0.16 0 0.22 0.26 0.08 0.08]
  bazooka:
    mounts: [hand, off-hand]
    parts: [tube dark 0 -0.06 0.20 1.20 0.16 0.16, tube steel 0.64 -0.06 0.20 0.14 0.18 0.18 1.25]
  giant-bazooka:
    mounts: [hand, off-hand]
    parts: [tube steel 0 -0.08 0.24 1.44 0.21 0.21, tube dark 0.78 -0.08 0.24 0.20 0.25 0.25 1.2]
  cannon:
    mounts: [shoulder, off-shoulder]
    parts: [box dark -0.08 0 -0.06 0.34 0.19 0.24, tube steel 0.42 0 0.12 0.86 0.13 0.13 0.85 14]
  pod:
    mounts: [off-shoulder, shoulder]
    parts: [box second 0 0.10 0.04 0.42 0.28 0.26, box heat 0.22 0.10 0.04 0.03 0.20 0.18]
  vulcans:
    mounts: [body]
    parts: [tube* steel 0.14 0.15 1.84 0.12 0.05 0.05]
  axe:
    mounts: [hand, off-hand]
    parts: [box dark 0.08 0 0.22 0.06 0.06 0.62 1 -18, box heat 0.27 0 0.42 0.24 0.04 0.30 1.2 -18]
  saber:
    mounts: [hand, off-hand]
    parts: [tube steel 0.03 0 0.05 0.22 0.08 0.08 1 58, tube glow 0.32 0 0.52 0.90 0.08 0.08 0.5 58]
  whip:
    mounts: [hand, off-hand]
    parts: [tube heat 0.22 0 -0.06 0.40 0.06 0.06 1 -20, tube heat 0.48 0 -0.36 0.52 0.05 0.05 0.7 -70]
  shield:
    mounts: [arm]
    parts: [box accent 0 0 0 0.36 0.07 0.86 1.35, box main 0 0.04 0.10 0.12 0.04 0.40]
  tower-shield:
    mounts: [arm]
    parts: [box second 0.04 0 -0.05 0.60 0.10 1.16 1.1, box heat 0.04 0.06 0.05 0.20 0.04 0.50]
  buckler:
    mounts: [arm]
    parts: [box second 0.04 -0.03 0 0.40 0.08 0.38 0.8]
  plates:
    mounts: [body]
    parts: [box steel 0.26 0 1.30 0.10 0.46 0.28, box* steel 0.20 0.23 0.42 0.08 0.24 0.34]
  thrusters:
    mounts: [back]
    parts: [drum* steel -0.08 0.18 0 0.26 0.24 0.52 0.6, drum* eye -0.08 0.18 -0.32 0.08 0.08 0.12 2]
  antenna:
    mounts: [body]
    parts: [box steel -0.28 0.22 1.95 0.03 0.03 0.76]
