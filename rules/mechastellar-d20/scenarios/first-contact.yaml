rules: mechastellar-d20
name: First contact
about: "The published example of play: five suits against one Gundam."
map: broken-field
victory: wipe-out
rounds: 6
forces:
  - {name: Prototype, units: [{unit: gundam-printed, name: Gundam}]}
  - name: Hunters
    units:
      - {unit: gouf-printed, name: Gouf}
      - {unit: zaku-ii-printed, name: Zaku II, count: 2}
      - {unit: zaku-ii-cannon-printed, name: Zaku II Cannon, count: 2}
