# Marks: [S] in the game's design posts, [H] our house rule.
# Weapons, damage, PEN saves, roles and classes start from VER10's. There is no Momentum, and no pilot picks.
extends: mechastellar-ver10
id: mechastellar-ver9
name: MechaStellar VER9
about: Dodge on Shooting minus Evade, and split your pool in melee.
family: mechastellar-ver9

dodge:
  crit-up-to: 2        # [S] these faces hit whatever the number needed
  crit-hits: 1         # [H]
  always: 10           # [H] this face dodges whatever the number needed

bonuses:   # [H] before the role's VER10 bonus; `melee` is the pool
  shooting: {base: 5, per-performance: 2, per-frame: 2}
  evade: {base: 2, per-performance: 2}
  melee: {base: 5, per-frame: 2}
roles:     # [H] a point of Evade is worth more here than in VER10
  versatile: {evade: 1}
  hi-mobility: {melee: 2}
dice-per-point: 2      # [H] this many VER10 defense dice are worth 1 Evade, or 1 die of the melee pool

classes:   # [H] less HP than in VER10, since a poor defense profile costs less here
  super-robot: {hp: 1.25}
  kaiju: {hp: 1.5}

weapons:   # a weapon's dice are its shots
  beam-rifle: {dice: 4}   # [S], as are the machine gun's 7
  # [H] Every shot is dodged on its own, so dice count for more than in VER10, and the heavy guns have fewer.
  vulcans: {damage: 150}
  machine-gun: {damage: 250, not-house: ""}
  bazooka: {dice: 6}
  giant-bazooka: {dice: 3, pen: 4}
  beam-carbine: {pen: 4}
  hi-power-beam-rifle: {dice: 3, damage: 400, pen: 6}
  cannon: {dice: 4}
  missile-pod: {dice: 8}
  sniper-rifle: {dice: 2, damage: 600, pen: 7}
  # [H] A whole pool parries, so few blows land, and each must count for more than in VER10.
  heat-hawk: {damage: 800, in-source: ""}
  beam-saber: {damage: 1200}
  heat-rod: {damage: 300}
