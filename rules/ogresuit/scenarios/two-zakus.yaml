rules: ogresuit
name: Two Zakus and a Guncannon
about: "The source expects the Zakus to win easily."
victory: wipe-out
rounds: 20
forces:
  - name: Zakus
    units:
      - {unit: zaku-ii, count: 2}
  - name: Guncannon
    units:
      - guncannon
map: broken-field
