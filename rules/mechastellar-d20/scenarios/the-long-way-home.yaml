rules: mechastellar-d20
name: The long way home
about: "Blue scores for each suit that gets through the pass, and Orange for each that does not survive."
map: frost-pass
rounds: 6
forces:
  - name: Lost company
    units: [dom, dom, barzam, gm-carbine, gm-carbine, zaku-ii-veteran, dom, zaku-ii-veteran, zaku-ii-bazooka]
  - {name: Blocking force, units: [gm-carbine, zaku-ii-bazooka, zaku-ii-veteran, gm-carbine]}
story:
  briefing: >-
    The front collapsed three days ago, and nobody told the seventh company. Its own lines lie beyond the pass. There
    is an enemy picket ahead, and the hunters behind are an hour away at most.
  areas:
    - {name: Valley road, polygon: [[48, 48], [36, 48], [48, 36]]}
    - {name: Back trail, polygon: [[0, 0], [12, 0], [0, 12]]}
  groups:
    - {name: Hunters, side: Orange, area: Back trail, units: [dom, dom, zaku-ii-veteran]}
  goals:
    - {side: Blue, escape: Blue, to: Valley road, points: 1}
    - {side: Orange, destroy: Blue, points: 1}
  events:
    - {round: 2, bring: Hunters, say: "Snow plumes on the back trail. They were closer than an hour."}
    - {escaped: Blue, say: "One is through, and calls the rest on: the road is clear from here."}
    - {round: 6, say: "The storm is closing the pass. Anyone still in it after this round stays there."}
