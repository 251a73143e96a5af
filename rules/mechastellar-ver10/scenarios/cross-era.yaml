rules: mechastellar-ver10
name: Cross era
about: "Old suits hold the relays against a newer generation. Each relay held also earns Momentum in VER10."
map: greenwood-hills
victory: objectives
rounds: 6
forces:
  - {name: Old guard, units: [guntank, guncannon, gundam, {unit: zaku-ii-veteran, count: 2}]}
  - {name: New generation, units: [zeta-gundam, barzam]}
