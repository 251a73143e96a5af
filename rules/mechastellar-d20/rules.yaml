# Marks: [S] in the game's design posts, [P] published elsewhere by its author, [H] our house rule.
id: mechastellar-d20
name: MechaStellar d20
about: Fast, lethal suit combat with facing, height and tactical advantages.
family: mechastellar-d20
melee-and-shooting: [blade-pack, fire-team]

stats:   # [S]; each is base + coefficient x level, rounded down
  hp: {frame: 200}
  ap: {frame: 2}
  save: {base: 8, frame: -1}
  sensors: {base: 5, frame: 1}
  slots: {base: 4, frame: 1}
  ranged: {performance: 1}
  melee: {performance: 1}
  evade: {base: 10, performance: 1, weight: -1}
  move: {base: 3, performance: 1, weight: -1, least: 2}   # the floor is [H]
  skill: {pilot: 1}                                       # [P]

roles:
  gunner: {name: Gunner, origin: source, ranged: 5, sensors: 5, ap: 1}
  battler: {name: Battler, origin: source, melee: 5, move: 4}
  hi-mobility: {name: Hi-Mobility, origin: source, move: 5, evade: 3}
  versatile: {name: Versatile, origin: source, ranged: 3, melee: 3, move: 3}

types:
  standard: {name: Standard, origin: source}
  indomitable: {name: Indomitable, origin: source, hp: 300}
  heavy-arms: {name: Heavy Arms, origin: source, slots: 3}
  assault: {name: Assault, origin: source, ap: 3}

weapons:   # [H], but for what `in-source` [S] and `not-house` [P] name
  vulcans: {name: Vulcans, slots: 1, ap: 1, range: 12, damage: 50, traits: [defensive], model: vulcans}
  machine-gun: {name: Machine gun, slots: 2, ap: 1, range: 24, damage: 100, traits: [defensive], model: machine-gun,
                in-source: its use against a charge, not-house: "the slots, AP, damage and PEN"}
  blaster: {name: Blaster, slots: 1, ap: 2, range: 14, damage: 300, traits: [defensive], model: blaster, style: beam,
            not-house: the damage and the trait}
  bazooka: {name: Bazooka, slots: 2, ap: 2, range: 20, damage: 400, pen: 1, model: bazooka, style: shell,
            in-source: the damage}
  giant-bazooka: {name: Giant bazooka, slots: 2, ap: 3, range: 24, damage: 500, pen: 2, model: giant-bazooka,
                  style: shell, not-house: the damage and PEN}
  beam-rifle: {name: Beam rifle, slots: 3, ap: 2, range: 24, damage: 400, pen: 1, model: rifle, style: beam,
               in-source: the damage, not-house: the AP}
  beam-carbine: {name: Beam carbine, slots: 2, ap: 2, range: 20, damage: 300, pen: 2, model: rifle, style: beam}
  hi-power-beam-rifle: {name: Hi-power beam rifle, slots: 3, ap: 3, range: 30, damage: 400, pen: 3, model: heavy-rifle,
                        style: beam, not-house: the AP and PEN}
  sniper-rifle: {name: Sniper rifle, slots: 4, ap: 3, range: 48, damage: 500, pen: 2, model: long-rifle, style: beam}
  cannon: {name: Cannon, slots: 3, ap: 2, range: 30, damage: 300, traits: [indirect], model: cannon,
           style: shell, not-house: the AP}
  missile-pod: {name: Missile pod, slots: 2, ap: 2, range: 18, damage: 300, blast: 2, traits: [indirect], model: pod,
                style: missile}
  fists: {name: Fists, slots: 0, ap: 1, range: 1, damage: 100, traits: [melee], style: blade}
  heat-hawk: {name: Heat hawk, slots: 1, ap: 2, range: 1, damage: 300, pen: 1, traits: [melee], model: axe, style: blade}
  beam-saber: {name: Beam saber, slots: 2, ap: 2, range: 1, damage: 500, pen: 3, traits: [melee], model: saber,
               style: blade}
  heat-rod: {name: Heat rod, slots: 1, ap: 2, range: 6, damage: 200, pen: 2, traits: [melee, reach], model: whip,
             style: blade, not-house: the range}

equipment:
  shield: {name: Shield, origin: published, shield: 1, model: shield}
  super-shield: {name: Super shield, origin: published, size: 2, shield: 2, model: tower-shield}   # two slots is [H]
  melee-shield: {name: Melee shield, origin: published, melee-shield: 2, model: buckler}
  reinforced-exoskeleton: {name: Reinforced exoskeleton, origin: published, hp: 100}
  reinforced-armor: {name: Reinforced armor, origin: published, save: -1, weight: 1, model: plates}
  low-production-cost: {name: Low production cost, origin: source, traits: [low-production-cost], about: saves points}
  thrusters: {name: Thrusters, move: 1, traits: [jump], model: thrusters, about: may jump and hop}
  scout: {name: Scout, most: 1, traits: [scout], model: antenna, about: "deploys last, outside the enemy's zone"}
  ambush: {name: Ambush, most: 1, traits: [ambush], about: may arrive later}

extra-item: {weight: 2, slots: 2}          # the Weight is [S], the limit [H]
ace: 6                                     # [S]
points:                                    # [S]; lists run from Frame 1 to 5
  frame-squared: 5
  per-level: [2.5, 2.5, 5, 5, 5]
  ace: 10
  low-production-cost: [0, 5, 10, 10, 10]
  per-unit: 20                             # [H] one unit for each 20 points of a force's limit

movement: {penalty: 2, sharp-turn: 90, within: 2, inches-per-ap: 1}   # [S]; `within` is [H]
advantage: {attack: 2, pen: 1, skill: 1}   # [S]
point-blank: {range: 6}                    # [S]
cover: {evade: 2}                          # [H]
best-save: 2                               # [H]
skill: {defense: 1, melee: 1, blast: 1, auto-hit: 2, ace-gap: 4}      # defense [P]; melee and blast [S]; the rest [H]
engagement: {range: 1}                     # [H]
stray-on: 3                                # [P] a shot into a melee strays on a d6 of this or less
indirect: {attack: -2, beyond: 6}          # [H]
ambush: {first-round: 1, last-round: 3}    # [H]
