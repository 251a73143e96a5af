rules: falling-stars
name: Boss fight
about: Three pilots meet the Basilisk in space. Tolerance, AP and experience are doubled.
map: shoal-zone
rounds: 20
forces:
  - {name: Escort, units: [lodestar-gundam, warden, stock-gm]}
  - {name: Basilisk, units: [basilisk]}
