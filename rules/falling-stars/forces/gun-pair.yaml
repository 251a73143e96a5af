rules: falling-stars
name: Gun pair
about: Two suits that want to shoot.
units: [stock-gm, stock-dom]
