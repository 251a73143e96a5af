rules: ogresuit
name: Orbital ambush
about: "A fight in space, on seven levels: the Gundam and two GMs against a Dom and two Zakus."
victory: wipe-out
rounds: 15
forces:
  - name: Federation patrol
    units:
      - gundam
      - {unit: gm, count: 2}
  - name: Zeon ambush
    units:
      - dom
      - {unit: zaku-ii-magella, count: 2}
map: shoal-zone
