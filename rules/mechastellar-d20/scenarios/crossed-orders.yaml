rules: mechastellar-d20
name: Crossed orders
about: "Blue raids for a codebook on the night that Orange raids for Blue's reactor."
map: old-town
rounds: 8
forces:
  - {name: Night raiders, units: [gm-striker, barzam, gm-carbine, gm-ground-type]}
  - {name: Demolition team, units: [dom, zaku-ii-bazooka, zaku-ii-bazooka, zaku-ii-veteran]}
story:
  briefing: >-
    Blue means to lift the codebook from a wrecked staff car across the river. Orange means to blow the reactor that
    powers Blue's line. Each has picked tonight, and neither has enough suits both to strike and to stay home.
  areas:
    - {name: Command post, rect: {at: [5, 26], size: [10, 12]}}
    - {name: East road, rect: {at: [57, 26], size: [6, 8]}}
  items:
    - {name: Codebook, at: [36.5, 27], slows: 2}
  groups:
    - {name: Reactor, side: Blue, fixed: true, units: [{unit: reactor, at: [16, 6.5]}]}
    - {name: Provosts, side: Orange, area: East road, units: [zaku-ii-veteran]}
    - {name: Reserve, side: Blue, area: Command post, units: [gm-carbine]}
    - {name: Sappers, side: Orange, area: East road, units: [dom]}
  goals:
    - {side: Blue, carry: Codebook, to: Command post}
    - {side: Orange, destroy: Reactor}
  events:
    - {round: 5, bring: Reserve, say: "Both headquarters have guessed the truth, and send what they can spare."}
    - {round: 5, bring: Sappers}
    - {taken: Codebook, bring: Provosts, say: "The case was wired. Somewhere up the east road, a bell is ringing."}
