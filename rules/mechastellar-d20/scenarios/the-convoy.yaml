rules: mechastellar-d20
name: The convoy
about: "Blue escorts three haulers over the river. Orange needs to wreck two."
map: river-crossing
rounds: 6
forces:
  - {name: Escort, units: [gundam, gm-carbine, gm-ground-type]}
  - {name: Raiders, units: [dom, zaku-ii-veteran, zaku-ii-veteran]}
story:
  briefing: >-
    The field hospital at Norrby has power for one more night. Three haulers carry its fuel cells, and two would be
    enough. Raiders hold the north bank, and more are watching the bridges.
  areas:
    - {name: Depot, rect: {at: [12, 6], size: [10, 6]}}
    - {name: Norrby road, rect: {at: [12, 43], size: [14, 10]}}
    - {name: North bank, rect: {at: [24, 29], size: [48, 6]}}
    - {name: East track, rect: {at: [45, 42], size: [6, 8]}}
  groups:
    - {name: Convoy, side: Blue, area: Depot, units: [{unit: hauler, count: 3}]}
    - {name: Outriders, side: Orange, area: East track, units: [dom, zaku-ii-veteran]}
  goals:
    - {side: Blue, escape: Convoy, count: 2, to: Norrby road}
    - {side: Orange, destroy: Convoy, count: 2}
    - {side: Orange, stop: Blue}
  events:
    - {round: 5, bring: Outriders}
    - {entered: North bank, by: Convoy, bring: Outriders, say: "A flare goes up over the river. Engines answer from the east."}
    - {destroyed: Convoy, say: "Fuel cells burn on the road. The convoy cannot lose another."}
    - {escaped: Convoy, say: "Norrby reports one hauler at its gate. It needs one more."}
