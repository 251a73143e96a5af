# Miniatures. Every miniatures*.yaml here is merged: `builds` are figures, `gear` hangs on them and `rigs` move them.
#
# Lengths are inches; x is forward, y left and z up. A part is one line:
#   shape color  x y z  length width height  [taper [pitch]]  [roll=N] [yaw=N] [lean=N] [loose]
#   upright shapes: box, block (a box with its edges cut), diamond, prism, drum, barrel, dome, ball, badge (the side's emblem)
#   along x: bar, hull (its edges cut), tube, nose;  along y: track, wheel
#   between two points: `rod color  x y z  x y z  width [taper]` is round, and `spar` has a width and a height
#   A trailing * on the shape mirrors it to the other side.
#   taper scales the far end, or as 0.5/0.8 its two dimensions apart; lean slides that end forward, or upward if it lies
#   pitch tips the front up, roll lifts the left and yaw turns left, in degrees
#   loose parts are shot off a badly damaged figure
#   color: main, second or accent from the paint; team or mark from the side; or one of `colors` and `lights`
#
# A build lists parts under the joints that carry them, measured from each joint. It may also have:
#   like     another build, for all that it does not list
#   rig      how it moves (walker, unless it says)
#   size     the base and height that it is drawn for (1.4 and 2); it is stretched to a unit's own
#   joints   places for those of its joints that are not where the list below has them
#   muzzle   a joint and the place on it that shots come from, if its gear has no gun
#   pack     what is on its back, measured from the torso; a design may choose another, as it may another head
#   seats    how far a chosen head or pack is moved, so that it sits on this body
#   group    other builds that stand on the base in its place
# A build that is only a list of parts has no joints, and is drawn for a base of 1.25 and a height of 2.
paints:   # main, second, accent
  olive: [86b055, 4e7340, 39473e]
  white: [e9ecf1, 3563c9, d8423a]
  navy: [6c9bd0, 35508a, 283a5e]
  violet: [8a6cd0, 46415f, c8453f]
  crimson: [d63c3e, 8a2833, dfe3e8]
  sand: [d2bd92, 8f7350, 9c4030]
  slate: [a3aebc, 556173, c04a3e]
  teal: [58b8a6, 2b6a70, f0d86a]
  black: [626879, 3a3e4c, d64545]
  gold: [dcc05a, 7d6e3e, 3c4658]

pots:   # to paint with; all are duller than the teams' colors, which must stand out from them
  snow: e9ecf1
  silver: b9c1cc
  ash: 868d99
  gunmetal: 596173
  charcoal: 353945
  ivory: ece2c6
  khaki: c2b182
  leather: 96704c
  umber: 5e4636
  brass: c9a945
  lemon: efe25c
  lime: b4c452
  moss: 6f9450
  forest: 35633f
  mint: a6e6c4
  jade: 2f9f86
  ice: b4dcec
  denim: 62809f
  midnight: 2c3659
  lilac: b7a0e6
  plum: 6c4290
  pink: e6aab8
  scarlet: d22f3c
  wine: 7c2336

teams:   # The decks run from dark to pale as Blue, Rose, Orange, Green, so that they differ in gray too
  blue: {team: 1a5cf0, mark: f4f8ff, rim: 2f7dff, rear: 1a3f94, deck: 161d30, point: f4f8ff}
  orange: {team: ff8612, mark: 1c1a1e, rim: ff8c14, rear: c4600e, deck: b79c78, point: fff0d0}
  green: {team: 7dff5a, mark: 12361c, rim: bcfa96, rear: 6fb552, deck: e9f3df, point: 12361c}
  rose: {team: c4128a, mark: ffc4de, rim: e0589c, rear: 7c1c48, deck: 76606c, point: ffe6f1}
  none: {rim: 8b95a7, rear: 59616f, deck: 282c36, point: c8cfdb}

colors:
  black: 1e2027
  dark: 454b5a
  gun: 687083
  steel: a4acb8
  brass: f0c23c
  bone: ece2c6
  glass: 4fb8c8

lights:
  eye: 6ef0d2
  glow: ff5cb4
  heat: ffb43c
  beam: ff5cb4   # this and the next go out as a figure falls
  blade: ffd8f0
  jet: 9fdcff   # shown only in a jump or in flight

joints:   # parent  x y z  [roll pitch yaw]; a starred one is a pair, given for the left
  # Walkers
  hips: body 0 0 1.02
  torso: hips 0 0 0.12
  head: torso 0.03 0 0.54
  upper-arm*: torso 0 0.41 0.38
  forearm*: upper-arm 0 0.04 -0.36
  fist*: forearm 0.37 0 0
  thigh*: hips 0 0.16 -0.06
  shin*: thigh 0 0 -0.36
  foot*: shin 0 0 -0.46
  # Beasts
  jaw: head 0.06 0 0
  tail: hips -0.24 0 -0.04
  tail-tip: tail -0.42 0 -0.36
  # Vehicles
  stand: body 0 0 0
  hull: body 0 0 0
  turret: hull 0 0 0.5
  gun: turret 0.2 0 0.1
  # Mounts for gear
  hand: right-fist 0 0 0
  off-hand: left-fist 0 0 0
  arm: left-forearm 0.17 0.18 -0.04 6 0 -42
  shoulder: torso -0.16 -0.25 0.66
  off-shoulder: torso -0.16 0.25 0.66
  back: torso -0.36 0 0.3
  belt: hips -0.2 -0.3 0.02 0 -100 0
  sling: torso -0.44 0.12 0.1 0 80 0

wreckage:
  debris:
    - box team    0.62  0.52 0.05  0.30 0.22 0.05  0.7 12 yaw=40
    - box team   -0.50 -0.62 0.05  0.24 0.20 0.05  0.8 -14 yaw=-25
    - box main    0.10  0.80 0.04  0.20 0.12 0.06  0.6 yaw=70
    - box main    0.74 -0.40 0.04  0.16 0.14 0.07  0.6 yaw=15
    - box second -0.72  0.42 0.04  0.18 0.12 0.07  0.5 yaw=-50
    - box dark    0.28 -0.78 0.03  0.12 0.09 0.06  0.6 yaw=30
    - rod steel  -0.20  0.66 0.04  -0.46 0.80 0.04  0.05
