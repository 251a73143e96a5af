# The flat bonuses of the published examples, and fixed house numbers, so that tuning does not move the tests of the dice.
extends: mechastellar-ver10
name: Sparring
stats: {hp: {base: 900, frame: 800}}
bonuses: {shooting: {per-frame: 0}, melee: {per-frame: 2}}
roles:
  versatile: {shooting: 3, melee: 3, evade: 1, melee-def: 1}
  gunner: {shooting: 5}
weapons:
  vulcans: {dice: 6, range: 8}
  machine-gun: {range: 18}
  bazooka: {dice: 5}
  beam-carbine: {range: 20}
  missile-pod: {dice: 6, damage: 200}
  heat-hawk: {damage: 200}
