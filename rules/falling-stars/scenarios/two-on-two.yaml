rules: falling-stars
name: Two on two
about: Keep within 3 inches of your friend, to guard, save and carry it.
map: foundry
rounds: 20
forces: [escort, line-team]
