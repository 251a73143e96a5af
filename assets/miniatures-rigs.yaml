# How builds move. A posture bends joints by: roll pitch yaw [x y z]. For either of a pair, roll and yaw are outward.
# A motion is postures spread evenly over its time; each takes from `ready` the joints that it does not name.
# A walk gives one stride, and the next is its mirror. Shots are from the right hand. Blows are from the left, and are
# mirrored if there is a blade in the right. A fall runs from `ready`, through its own postures, to `wreck`.
# A figure is then raised or lowered until it touches its base, unless it `flies`. An `unarmed` one carries no gear.
rigs:
  walker:
    ready:
      torso: 0 -4 -12
      head: 0 3 12
      left-thigh: 13 30 8
      left-shin: 0 -28 0
      left-foot: -13 -2 0
      right-thigh: 12 -6 20
      right-shin: 0 -16 0
      right-foot: -12 22 0
      right-upper-arm: 12 -22 0
      right-forearm: 0 20 -12
      left-upper-arm: 13 -10 0
      left-forearm: 0 6 16
      left-fist: -22 0 0
    blade:   # in place of those, with no gun in the right hand
      right-forearm: 0 24 6
      right-fist: -26 0 0
    done:
      head: 0 -10 0
      right-upper-arm: 10 -10 0
      right-forearm: 0 -32 -10
      left-forearm: 0 -12 0
      left-fist: 0 0 0
    hurt:
      torso: -6 -14 0
      head: 8 4 0
      left-upper-arm: 10 8 0
      left-forearm: 0 -30 0
      left-fist: 0 0 0
      right-forearm: 0 22 -10
    walk:
      - {torso: 0 -9 10, head: 0 6 -10, left-thigh: 6 38 3, left-shin: 0 -14 0, left-foot: -6 -10 0, right-thigh: 6 -20 3,
         right-shin: 0 -26 0, right-foot: -6 22 0, left-upper-arm: 13 -26 0, left-forearm: 0 16 0, right-upper-arm: 12 8 0, right-forearm: 0 0 -6}
      - {torso: 0 -7 0, head: 0 6 0, left-thigh: 5 8 3, left-shin: 0 -14 0, left-foot: -5 6 0, right-thigh: 6 34 3,
         right-shin: 0 -78 0, right-foot: -6 24 0, upper-arm: 13 -10 0, forearm: 0 8 -4}
    jump:
      - &crouch {torso: 0 -20 0, head: 0 16 0, thigh: 14 52 10, shin: 0 -82 0, foot: -14 30 0}
      - &leap {body: 0 -10 0, head: 0 10 0, left-thigh: 10 48 6, left-shin: 0 -80 0, right-thigh: 10 -8 8, right-shin: 0 -28 0,
         foot: 0 -20 0, upper-arm: 26 -20 0}
      - *leap
      - {thigh: 12 26 8, shin: 0 -30 0, foot: -8 -4 0, upper-arm: 28 -10 0}
      - *crouch
    recoil:
      - &aim {torso: 0 -2 18, head: 0 0 -18, right-upper-arm: 4 58 16, right-forearm: 0 -56 0}
      - {body: 0 0 0 -0.07, torso: 0 10 6, head: 0 -6 -6, right-upper-arm: 8 30 8, right-forearm: 0 -22 0}
      - *aim
      - {}
    swing:
      - {}
      - {torso: 0 8 34, head: 0 -6 -28, left-upper-arm: 30 120 10, left-forearm: 0 0 0}
      - {body: 0 0 0 0.16, torso: 0 -12 -16, head: 0 10 14, left-upper-arm: 10 74 0, left-forearm: 0 -78 0, left-fist: 0 -30 0, left-thigh: 12 46 8,
         left-shin: 0 -42 0, right-thigh: 14 -18 16}
      - {body: 0 0 0 0.14, torso: 0 -18 -38, head: 0 14 30, left-upper-arm: 0 42 -16, left-forearm: 0 -60 0, left-fist: 0 -50 0, left-thigh: 12 46 8,
         left-shin: 0 -42 0, right-thigh: 14 -18 16}
      - {}
    flinch:
      - {}
      - &reel {body: 0 7 0 -0.04, torso: 5 16 -14, head: 0 18 16, upper-arm: 30 8 0, forearm: 0 24 10}
      - {body: 0 3 0 -0.04, torso: 2 6 -6, head: 0 -10 0, upper-arm: 20 -6 0}
      - {}
    fall:
      - *reel
      - {body: 4 16 6 0.1, torso: -6 -12 10, head: 0 -24 0, thigh: 16 54 12, shin: 0 -88 0, upper-arm: 36 10 0, forearm: 0 -30 0}
      - {body: 4 56 14 0.55, torso: 0 -10 8, head: 0 -16 0, thigh: 16 34 14, shin: 0 -60 0, upper-arm: 50 34 0, forearm: 0 -40 0}
    prone:
      body: 0 84 0 0.95
      torso: 0 -30 0
      head: 0 -26 0
      left-thigh: 14 46 0
      left-shin: 0 -84 0
      right-thigh: 16 8 10
      right-shin: 0 -10 0
      upper-arm: 22 -34 0
      forearm: 0 -10 0
    wreck:
      body: 3 90 20 0.92 0.34
      torso: 10 4 -10
      head: -20 10 50 0.0 0.04 0.08
      left-thigh: 30 -4 50
      left-shin: 0 -58 0
      right-thigh: 12 -8 40
      right-shin: 0 -10 0
      right-foot: 0 -40 0
      left-upper-arm: 56 -14 0 -0.12
      left-forearm: 0 -66 0
      right-upper-arm: 24 -14 0 -0.14 0.14 -0.1
      right-forearm: 0 -76 0
      hand: 80 0 0
      off-hand: 80 0 0
      arm: 0 70 -40
      shoulder: 0 76 0
      off-shoulder: 0 70 0
      back: 0 0 0 0.16

  skater:   # heavy suits glide on their feet's jets
    like: walker
    walk:
      - {body: 3 -8 0, torso: 0 -8 6, head: 0 14 -6, left-thigh: 17 36 8, left-shin: 0 -34 0, left-foot: -17 6 0,
         right-thigh: 17 10 10, right-shin: 0 -32 0, right-foot: -17 28 0, upper-arm: 18 -14 0, forearm: 0 28 0}

  floater:
    like: walker
    flies: true
    walk:
      - {body: 2 -12 0 -0.16, head: 0 10 0, upper-arm: 20 -20 0, forearm: 0 28 0}
    prone: {body: 0 62 0 0.9 0 -0.1, torso: 0 -20 0, upper-arm: 22 -30 0}

  crawler:   # a suit's body on tracks
    like: walker
    ready: {upper-arm: 8 -6 0, forearm: 0 8 0}
    walk:
      - {body: 1.2 2 0, torso: 1 2 3}
      - {body: 0 -1 0, torso: 0 -2 0}
    jump: [{}, {body: 0 14 0}, {body: 0 -6 0}, {}]
    recoil: [{}, {body: 0 4 0 -0.08, torso: 0 9 0, shoulder: 0 0 0 -0.14, off-shoulder: 0 0 0 -0.14}, {body: 0 0 0 -0.04}, {}]
    fall: [{body: 0 10 0, torso: 6 20 -14}, {body: 8 2 8, torso: 10 46 10 -0.1}]
    prone: {body: 16 0 0, torso: 0 -50 0, upper-arm: 20 30 0}
    wreck:
      body: 8 -3 16 0.2
      torso: 14 96 20 -0.42 0 -0.42
      head: 0 10 40
      upper-arm: 40 -10 0
      forearm: 0 -70 0
      shoulder: 0 70 0
      off-shoulder: 0 66 0

  beast:
    like: walker
    ready: {torso: 0 -10 0, head: 0 6 0, jaw: 0 -20 0, thigh: 8 26 16, shin: 0 -38 0, foot: -8 12 0, upper-arm: 22 14 0,
            forearm: 0 -14 -8, tail: 0 0 -22, tail-tip: 0 0 -58}
    done: {head: 0 -12 0, jaw: 0 -2 0}
    walk:
      - {torso: 3 -16 10, head: 0 12 -10, left-thigh: 6 50 10, left-shin: 0 -36 0, right-thigh: 6 2 10, right-shin: 0 -44 0,
         right-foot: -6 30 0, tail: 0 0 -18, tail-tip: 0 0 -26}
      - {torso: 0 -14 0, head: 0 10 0, right-thigh: 6 54 10, right-shin: 0 -84 0, tail: 0 0 0, tail-tip: 0 0 -24}
    recoil:
      - &roar {torso: 0 -24 0, head: 0 28 0, jaw: 0 -44 0, upper-arm: 40 -10 0}
      - {body: 0 0 0 -0.06, torso: 0 -12 0, head: 0 22 0, jaw: 0 -50 0, upper-arm: 46 -16 0}
      - *roar
      - {}
    wreck: {body: -88 0 20 0.3 -1.0, torso: 0 -30 0, head: 0 20 0, jaw: 0 -34 0, left-thigh: -20 50 0, right-thigh: -8 20 0,
            shin: 0 -50 0, left-upper-arm: -24 50 0, right-upper-arm: -10 30 0, tail-tip: 0 50 0}
    prone: {body: -70 0 0 0.2 -0.9, torso: -14 -30 0, head: -30 20 0, thigh: 0 44 0, shin: 0 -60 0, upper-arm: 0 40 0}
    fall: [{torso: 0 16 0, head: 0 40 0, jaw: 0 -50 0, upper-arm: 50 30 0}, {body: -24 0 6 0.1 -0.2, torso: 0 -20 0, thigh: 8 56 10, shin: 0 -84 0}]

  soldier:
    like: walker
    unarmed: true
    ready: {torso: 0 -6 -20, head: 0 4 20, left-thigh: 8 24 0, left-shin: 0 -22 0, right-thigh: 10 -12 20}
    done: {torso: 0 -16 -20}
    recoil: [{}, {torso: 0 10 -26}, {}, {}]

  vehicle:
    unarmed: true
    ready: {}
    done: {gun: 0 -6 0}
    hurt: {hull: 3 -1 0, turret: 0 0 14}
    walk: [{hull: 1.4 2 0}, {hull: 0 -0.8 0}]
    jump: [{}, {hull: 0 14 0}, {hull: 0 -6 0}, {}]
    recoil: [{}, {hull: 0 5 0 -0.06, gun: 0 2 0 -0.14}, {hull: 0 1 0 -0.03, gun: 0 0 0 -0.06}, {}]
    swing: [{}, {hull: 0 4 0 -0.12}, {hull: 0 -5 0 0.24}, {hull: 0 2 0 0.1}, {}]
    flinch: [{}, {hull: 9 5 -6 -0.06}, {hull: -4 -1 -3}, {}]
    fall: [{hull: 10 6 0, turret: 10 20 20 0 0 0.4}, {hull: -4 -4 8, turret: 26 30 40 -0.1 -0.14 0.46}]
    prone: {hull: 22 0 0, turret: 0 0 30}
    wreck: {hull: 8 -5 18, turret: 24 -6 62 -0.14 -0.24 -0.1, gun: 0 -24 0}

  skimmer:
    like: vehicle
    walk: [{hull: 4 -5 0}]

  flyer:
    like: vehicle
    flies: true
    walk: [{hull: 14 -4 0}, {hull: 0 -4 0 0 0 0.04}]
    flinch: [{}, {hull: 30 10 -6 -0.06}, {hull: -12 0 0}, {}]
    fall: [{hull: 30 8 6}, {hull: 40 -34 20}]
    wreck: {hull: 16 -7 30, turret: 10 0 40}

  ship:
    like: flyer
    walk: [{hull: 2 -1 0}, {hull: 0 -1 0 0 0 0.02}]
    recoil: [{}, {hull: 0 1.5 0 -0.04, gun: 0 0 0 -0.1}, {gun: 0 0 0 -0.04}, {}]
    flinch: [{}, {hull: 9 3 -2 -0.04}, {hull: -4 0 0}, {}]
    fall: [{hull: 10 3 3}, {hull: 22 -16 12}]
    wreck: {hull: 30 -4 22, turret: 10 0 40}

  rigid:
    like: vehicle
    unarmed: false
    walk: [{body: 4 -4 0}]
    recoil: [{}, {body: 0 6 0 -0.06}, {}]
    swing: [{}, {body: 0 4 20}, {body: 0 -10 -20 0.16}, {}]
    flinch: [{}, {body: 4 10 0}, {}]
    fall: [{body: 0 20 0 0.1}]
    prone: {body: 0 84 0 0.9}
    wreck: {body: 0 90 20 0.9 0.3}
