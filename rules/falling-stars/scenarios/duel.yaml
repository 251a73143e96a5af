rules: falling-stars
name: Duel
about: A rifle and a shield against two blades and wings.
map: foundry
rounds: 20
forces:
  - {name: Drache, units: [drache]}
  - {name: Kestrel, units: [kestrel]}
