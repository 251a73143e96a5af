rules: mechastellar-ver10
name: Kaiju landfall
about: "Two monsters wade ashore. A super robot and its gun line must bring them down."
map: river-crossing
victory: wipe-out
rounds: 8
forces:
  - {name: Coast guard, units: [iron-regent, guntank, gm-ground-type]}
  - {name: Monsters, units: [{unit: gravemaw, count: 2}]}
