rules: mechastellar-d20
name: First contact
about: "The published example of play: five suits against one Gundam."
map: broken-field
victory: wipe-out
rounds: 6
forces:
  - {name: Prototype, units: [gundam-printed]}
  - name: Hunters
    units: [gouf-printed, {unit: zaku-ii-printed, count: 2}, {unit: zaku-ii-cannon-printed, count: 2}]
