rules: mechastellar-d20
name: Aces
about: Two strong suits, with nobody to spare.
limit: 220
units: [gundam-magnetic-coating, gouf-custom]
