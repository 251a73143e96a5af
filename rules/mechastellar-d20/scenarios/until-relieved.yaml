rules: mechastellar-d20
name: Until relieved
about: "Blue must hold the fort's gate for three rounds. Orange's relief comes in round four."
map: hill-fort
rounds: 6
forces:
  - {name: First wave, units: [dom, dom, gm-striker, zaku-ii-veteran, zaku-ii-veteran]}
  - {name: Garrison, units: [guncannon, gm-carbine, gm-carbine, gm-ground-type]}
story:
  briefing: >-
    The fort has been cut off for nine days. Blue's sappers need three quiet rounds at the gate to lay their charges.
    The garrison has one promise to hold on to: a relief column, from the east, at dawn.
  areas:
    - {name: Gate, circle: {at: [24, 29], radius: 4}}
    - {name: Farm road, rect: {at: [24, 3], size: [12, 6]}}
    - {name: East ridge, rect: {at: [45, 24], size: [6, 10]}}
  groups:
    - {name: Second wave, side: Blue, area: Farm road, units: [barzam, zaku-ii-veteran]}
    - {name: Relief column, side: Orange, area: East ridge, units: [gundam]}
  goals:
    - {side: Blue, hold: Gate, count: 3}
    - {side: Orange, stop: Blue}
  events:
    - {round: 2, bring: Second wave, say: "The second wave is up. Get the sappers to that gate."}
    - {round: 3, say: "A voice in the static: hold on, fort. We can see your smoke."}
    - {round: 4, bring: Relief column, say: "Dawn. There is one white suit on the east ridge, and it is enough."}
