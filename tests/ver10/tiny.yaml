# So few dice that every way for them to fall can be played. Low bonuses keep every choice worth making.
extends: mechastellar-ver10
name: Tiny VER10
stats: {hp: {base: 900, frame: 800}}
bonuses: {shooting: {per-frame: 0}}
saves: {most: 1, damage: 500}
momentum: {valor: {adds: 2}, flash: {adds: 2}}
classes: {mobile-suit: {evade-dice: 1}}
roles: {versatile: {shooting: 1, evade: 0}, gunner: {shooting: -1}}
weapons:
  machine-gun: {dice: 2, range: 18}
  beam-rifle: {dice: 1}
