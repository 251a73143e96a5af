rules: ogresuit
name: A Dom and a Gundam
about: "The source calls them nearly a match."
victory: wipe-out
rounds: 20
forces:
  - name: Dom
    units:
      - dom
  - name: Gundam
    units:
      - gundam
map: broken-field
