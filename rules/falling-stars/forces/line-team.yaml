rules: falling-stars
name: Line team
about: Two stock suits.
units: [stock-gouf, stock-zaku]
