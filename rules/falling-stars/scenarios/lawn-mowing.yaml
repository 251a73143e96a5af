rules: falling-stars
name: Lawn mowing
about: Two good suits against a swarm of drones. It pays no experience.
map: broken-field
rounds: 20
forces:
  - {name: Mowers, units: [lodestar-gundam, drache]}
  - {name: Swarm, units: [{unit: drone, count: 7}]}
