rules: falling-stars
name: Blade pair
about: Two suits that want to close.
units: [kestrel, stock-gouf]
