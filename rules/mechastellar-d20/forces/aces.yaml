rules: mechastellar-d20
name: Aces
limit: 220
units: [gundam-magnetic-coating, gouf-custom]
