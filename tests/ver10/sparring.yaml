# The flat bonuses of the published examples, so that tuning the roles does not move the tests of the dice.
extends: mechastellar-ver10
name: Sparring
roles:
  versatile: {shooting: 3, melee: 3, evade: 1, melee-def: 1}
  gunner: {shooting: 5}
