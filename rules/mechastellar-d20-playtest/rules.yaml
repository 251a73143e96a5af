extends: mechastellar-d20
id: mechastellar-d20-playtest
name: MechaStellar d20 (playtest)
about: Evade and Move as the game's worked Zaku II has them.
stats:
  evade: {base: 15, performance: 0.5}
  move: {base: 5, performance: 0.5}
