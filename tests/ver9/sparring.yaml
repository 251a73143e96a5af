# Fixed house numbers, so that tuning does not move the tests of the dice.
extends: mechastellar-ver9
name: Sparring VER9
stats: {hp: {base: 900, frame: 800}}
bonuses: {shooting: {per-frame: 0}}
weapons:
  machine-gun: {range: 18, damage: 200}
  heat-hawk: {damage: 200}
  beam-saber: {damage: 300}
