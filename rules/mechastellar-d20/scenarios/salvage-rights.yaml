rules: mechastellar-d20
name: Salvage rights
about: "Three reactor cores lie on the docks. The first crew to carry two home wins."
map: freight-docks
rounds: 8
forces:
  - {name: Harbor crew, units: [dom, barzam, gm-carbine, zaku-ii-veteran]}
  - {name: Wreckers, units: [dom, barzam, gm-carbine, zaku-ii-veteran]}
story:
  briefing: >-
    A freighter broke up over the harbor last night and spilled three reactor cores along the quays. Two crews hold
    papers for the wreck. The court will side with whoever has the cores.
  areas:
    - {name: South barge, rect: {at: [30, 2.5], size: [16, 5]}}
    - {name: North barge, rect: {at: [30, 41.5], size: [16, 5]}}
  items:
    - {name: Core, at: [7, 22], slows: 3}
    - {name: Core, at: [30, 22, 0], slows: 3}
    - {name: Core, at: [53, 22], slows: 3}
  groups:
    - {name: Night shift, side: Blue, area: South barge, units: [gm-striker, gm-ground-type]}
    - {name: Cousins, side: Orange, area: North barge, units: [gm-striker, gm-ground-type]}
  goals:
    - {side: Blue, carry: Core, count: 2, to: South barge, points: 1, wins: true}
    - {side: Orange, carry: Core, count: 2, to: North barge, points: 1, wins: true}
  events:
    - {taken: Core, say: "The core is hot, and heavier than it looks. Whoever carries one is slow, and everyone's target."}
    - {round: 5, bring: Night shift}
    - {round: 5, bring: Cousins}
    - {round: 8, say: "The harbor police are on their way. Whatever is aboard a barge after this round is yours."}
