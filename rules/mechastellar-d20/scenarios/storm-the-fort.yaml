rules: mechastellar-d20
name: Storm the fort
about: "Two players together against a bot's garrison. Both win or both lose."
map: hill-fort
victory: wipe-out
rounds: 7
sides: [Vanguard, Guns, Garrison]
teams: [attack, attack, defense]
players: [person, person, bot]
forces:
  - {name: Assault group, units: [gundam, gouf-custom]}
  - {name: Fire support, units: [guncannon, gm-sniper, dom]}
  - {name: Fort guard, units: [zock, barzam, {unit: dom, count: 2}, {unit: zaku-ii-bazooka, count: 2}, {unit: zaku-ii-veteran, count: 2}]}
