# `blindside rules falling-stars` explains these numbers, and says whose each ruling is.
id: falling-stars
name: Falling Stars
about: A few custom suits trade single actions, with grapples, disarms, rescues and a campaign.
family: falling-stars
usual-scenario: duel
melee-and-shooting: [blade-pair, gun-pair]

building:
  stat-cp: 25
  spread: 4
  heavy-armor: 7          # from here, Armor limits Maneuverability and makes a suit hard to shove or lift
  budget: 18              # + half of Output and Maneuverability
  stock-budget: 20
  training-cp: 4
  trained-to: 3
  newtype-cp: 5
  tolerance: 8            # + Armor + Output
  power: -3               # + Output
  ap: 10                  # + pilot skill
  most-ap: 22
gundam: {cp: 3, least-stat: 6, least-height: 16, heavy-armor: 10, difficulty: 2}

movement: {flight: 3, space: -2}
reach: {melee: 1, help: 3, blast: 3}
cover: 1

maneuvers:
  punch: {name: Punch, origin: source, damage: 1, accuracy: 2, ap: 4}
  kick: {name: Kick, origin: source, damage: 2, accuracy: 1, ap: 5}
  body-slam: {name: Body slam, origin: source, damage: 3, accuracy: 0, ap: 6, recoil: 1}
  head-squeeze: {name: Head squeeze, origin: source, accuracy: 2, ap: 4, hold: {verb: Squeeze, ap: 2, damage: 1}}
  grapple: {name: Grapple, origin: source, damage: 2, accuracy: 1, ap: 2}

grappling: {catch-ap: 2, forfeit-ap: 3, margin: 3, push-ap: 2, rise-ap: 2, prone: -2}
hands: {disarm: -1, retrieve-ap: 5, retrieve-total: 8, contested: 3, swap-ap: 2, scatter: 2}
helping:
  save-ap: 4
  lift-ap: 4
  leap: -1
  shove: 2                # the Output that a shove needs is Armor less this
  gundam-shove: 5
  gundam-lift: 3
  burden: -1
  fall: 1
head-on: {share: 5, destroy: -1}   # under one fifth
explosion: {share: 4}   # below zero by one quarter
self-destruct: {share: 3, armor: 8, keeps: 2, ap: 6, delay: 1}
boss-fight: {tolerance: 2, ap: 2, rage-threshold: 2, rage-damage: 3, experience: 2}

experience:
  win: {pilot: 5, upgrade: 8}
  draw: {pilot: 4, upgrade: 6}
  loss: {pilot: 3, upgrade: 4}
  second-level: 4         # each later level costs half as much again, rounded up
  per-spare-cp: 2
  per-cp: 5
  stat-costs: [5, 5, 5, 5, 7, 8, 9, 10, 11, 13]   # to raise a stat from 1, 2, ... 10
  stat-step: 2            # more for each point after those
  late-newtype-cp: 7
  rebuild-cp: 8
  ace: 5

weapons:   # no range means melee, and no ammo means no limit
  vulcans:
    {name: Vulcans, cp: 2, mount: head, damage: 0, accuracy: 2, ap: 3, range: 6, ammo: 10, rapid: true,
     style: bullet, model: vulcans}
  machine-gun:
    {name: Machine gun, cp: 4, mount: hand, damage: 2, accuracy: 1, ap: 4, range: 14, ammo: 12, rapid: true,
     twin: {ap: 2, accuracy: 1, damage: 1}, style: bullet, model: machine-gun}
  gatling:
    {name: Gatling, cp: 6, mount: arm, output: 5, damage: 3, accuracy: 0, ap: 5, range: 14, ammo: 10, rapid: true,
     twin: {ap: 3, accuracy: 1, damage: 2}, style: bullet, model: heavy-rifle}
  bazooka:
    {name: Bazooka, cp: 6, mount: hand, damage: 6, accuracy: -1, ap: 7, range: 20, ammo: 4,
     twin: {ap: 4, damage: 4}, style: shell, model: bazooka}
  missiles:
    {name: Missiles, cp: 4, mount: shoulder, damage: 4, accuracy: 1, ap: 6, range: 24, ammo: 3, scarce: true,
     twin: {ap: 2, accuracy: 1, damage: 2}, style: missile, model: pod}
  beam-rifle:
    {name: Beam rifle, cp: 8, mount: hand, output: 6, damage: 4, accuracy: 1, ap: 6, range: 24, ammo: 6,
     style: beam, model: rifle}
  beam-saber:
    {name: Beam saber, cp: 5, mount: hand, output: 5, damage: 5, accuracy: 1, ap: 5, blocks: beam,
     twin: {ap: 3, accuracy: 1, damage: 3}, model: saber}
  heat-blade:
    {name: Heat blade, cp: 3, mount: hand, damage: 3, accuracy: 1, ap: 4, blocks: heat,
     twin: {ap: 2, accuracy: 1, damage: 2}, model: axe}
  heat-rod:
    {name: Heat rod, cp: 5, mount: arm, output: 5, damage: 1, accuracy: 1, ap: 4, range: 3, retrieves: true,
     hold: {verb: Shock, ap: 2, damage: 2, unsoakable: true, cuttable: true}, model: whip}

equipment:
  flight-engines: {name: Flight engines, origin: published, cp: 2, maneuverability: 1, flight: true, model: thrusters}
  binders: {name: Binders, origin: published, cp: 3, maneuverability: 2, flight: true, model: thrusters}
  verniers: {name: Verniers, origin: published, cp: 1, verniers: true}
  shield: {name: Shield, cp: 3, mount: hand, accuracy: 2, ap: 3, blocks: anything, model: shield}
  defensors: {name: Defensors, cp: 7, mount: remote, output: 6, accuracy: 3, ap: 3, blocks: anything, model: plates}
  bio-sensor: {name: Bio-sensor, cp: 4, rage: {threshold: 10, accuracy: 1, damage: 2}, model: antenna}

stock:   # each takes 20 cp from its own list
  zaku-ii:
    {name: Zaku II, armor: 6, output: 6, precision: 5, maneuverability: 5,
     takes: [machine-gun, bazooka, missiles, heat-blade, shield, verniers]}
  gm:
    {name: GM, armor: 5, output: 6, precision: 6, maneuverability: 6,
     takes: [vulcans, machine-gun, bazooka, beam-rifle, beam-saber, shield, verniers]}
  gouf:
    {name: Gouf, armor: 6, output: 7, precision: 6, maneuverability: 7, difficulty: 2,
     takes: [gatling, machine-gun, heat-blade, heat-rod, shield]}
  dom:
    {name: Dom, armor: 8, output: 7, precision: 5, maneuverability: 7, difficulty: 3,
     takes: [machine-gun, bazooka, missiles, heat-blade, verniers]}
