rules: ogresuit
name: Three suits a side
about: "The Gundam, Guncannon and Guntank meet two Doms and a Zaku."
victory: wipe-out
rounds: 15
forces:
  - white-base-team
  - dom-team
map: broken-field
