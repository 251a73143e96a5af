# Marks: [S] in the game's design posts, [P] published elsewhere by its author, [H] our house rule.
# Slots, ranges, traits, Sensors, points and movement come from the d20 edition.
extends: mechastellar-d20
id: mechastellar-ver10
name: MechaStellar VER10
about: Opposed d10 pools, with Momentum spent after seeing the dice.
family: mechastellar-ver10

success: 5                                 # [S] this face or more counts 1
crit: {face: 10, counts: 2}                # the face is [S], its worth [P]
most-dice: 10                              # [S]
saves: {most: 5, damage: 1000}             # [P]
advantage: {hits: 1}                       # [H]
cover: {defense: 1}                        # [H]
indirect: {attack: -1}                     # [H]
rapid-fire-within: 0.5                     # [H] this share of a weapon's range
movement: {inches-per-ap: 0}               # [H] there is no AP

picks: {pilot: 3, bullseye: 1, barrage: 1, dodge: 1, guard: 1}   # [P]; the pilot level is [H]
momentum:
  most: 10                                 # [P]
  focus: {cost: 1, success: 3}             # [P]
  valor: {cost: 3, adds: 5}                # [P]
  flash: {cost: 3, adds: 5}                # [P]
  start: 10                                # [H], as is the rest
  per-veteran: 1
  per-ace: 2
  least-start: 3
  first-kill: 1
  objective: 1

stats:
  hp: {base: 600, frame: 300}              # [H]
  move: {base: 5}                          # [H] 2 more than in d20, for the inches that spare AP buys there
hp-scale: 1
bonuses:   # [H] +1 for each so many levels. Defense grows slowly, so that an old suit can still hurt a new one.
           # With no AP, a large Frame's firepower is in its bonus.
  shooting: {per-performance: 3, per-frame: 1}
  melee: {per-performance: 3, per-frame: 1}
  evade: {per-performance: 6}
  melee-def: {per-performance: 6, per-frame: 2}

classes:   # the dice are [S], the HP [H]
  mobile-suit: {name: Mobile suit, evade-dice: 8, melee-def-dice: 4, hp: 1}
  super-robot: {name: Super robot, evade-dice: 6, melee-def-dice: 6, hp: 1.35}
  kaiju: {name: Kaiju, evade-dice: 4, melee-def-dice: 8, hp: 2}
own-die: 0.1   # [H] the share of its points that a unit pays for each defense die over its class's
evade-reroll: {up-to: 2, price: 0.15}   # [H] the highest face rerolled, and the share of its points that a unit pays

roles:   # [H], but for the bonuses that `in-source` [S] names
  battler: {origin: house, shooting: 3, melee: 4, evade: 2, melee-def: 2, in-source: [move, shooting, melee, evade]}
  versatile: {origin: house, shooting: 4, melee: 3, evade: 2, melee-def: 2, in-source: [move]}
  gunner: {origin: house, shooting: 6, melee: 1, evade: 1, melee-def: 2, in-source: [sensors]}
  hi-mobility: {origin: house, shooting: 3, melee: 3, evade: 3, melee-def: 2, in-source: [move]}

types:   # [H]
  indomitable: {origin: house, hp: 400}
  assault: {origin: house, dice: 1}

weapons:   # [H], but for what `in-source` [S] and `not-house` [P] name
  vulcans: {dice: 9, damage: 100, pen: 0, rapid-fire: 1}
  machine-gun: {dice: 7, damage: 200, pen: 0, rapid-fire: 1, in-source: the dice, not-house: the damage}
  blaster: {dice: 5, damage: 200, pen: 3, rapid-fire: 1, not-house: ""}
  bazooka: {dice: 7, damage: 400, pen: 2, in-source: ""}
  giant-bazooka: {dice: 5, damage: 600, pen: 3, not-house: ""}
  beam-rifle: {dice: 5, damage: 300, pen: 5, rapid-fire: 1, in-source: the dice, not-house: the damage and PEN}
  beam-carbine: {name: Beam carbine, slots: 2, range: 24, dice: 4, damage: 300, pen: 5, rapid-fire: 2, model: rifle,
                 style: beam, in-source: the dice and Rapid Fire}
  hi-power-beam-rifle: {dice: 4, damage: 500, pen: 7, not-house: ""}
  sniper-rifle: {dice: 4, damage: 500, pen: 6}
  cannon: {dice: 5, damage: 400, pen: 2, not-house: ""}
  missile-pod: {dice: 9, damage: 300, pen: 0}
  fists: {dice: 4, damage: 100, pen: 0}
  heat-hawk: {dice: 7, damage: 300, pen: 2, in-source: the dice}
  beam-saber: {dice: 6, damage: 500, pen: 4}
  heat-rod: {dice: 7, damage: 200, pen: 2}

equipment:   # [H]; a shield's number is the DEF that it adds
  shield: {origin: house}
  super-shield: {origin: house}
  melee-shield: {origin: house}
  reinforced-exoskeleton: {origin: house, hp: 200}
  reinforced-armor: {origin: house, armor: 1}
