# The campaign's contracts. All of this is house rules: the source leaves what the pilots fight to a game master.
# A campaign takes a copy when it begins. docs/falling-stars.md explains the keys.
name: The Long Fall
about: A colony is coming down in pieces, and everyone wants what lands. Six contracts lead to the one who cut it loose.
contracts: 6
defeats: 3

risks:
  - {name: Routine, units: [stock-zaku, stock-zaku, stock-gm], head-start: 0, growth: 1.2, salvage: 1}
  - {name: Risky, units: [stock-zaku, stock-gm, kestrel], head-start: 0.5, growth: 1.7,
     bonus: {pilot: 2, upgrade: 5}, salvage: 2}
  - {name: Desperate, units: [stock-gm, stock-gouf, stock-dom, warden], head-start: 0.8, growth: 2,
     bonus: {pilot: 5, upgrade: 12}, salvage: 3}

jobs:
  - {name: Clear the ground, about: Put every enemy suit out of the fight., rounds: 15, squads: [2, 3]}
  - {name: Single combat, about: One pilot against one. Put the other out of the fight., rounds: 15, squads: [1]}
  - {name: Hold the drop sites, victory: objectives, rounds: 8, squads: [2, 3],
     about: Score each marker that only you hold at a round's end.}
  - {name: Take their captain, victory: assassination, rounds: 15, squads: [2, 3],
     about: "Put their leader out of the fight, and keep your own in it."}
  - {name: Run the line, victory: breakthrough, rounds: 10, squads: [2, 3],
     about: End a round with half your points in the enemy's zone.}
  - {name: Rearguard, victory: last-stand, rounds: 6, squads: [2], outnumbered: 1,
     about: You are outnumbered. Have one suit still fighting at the end.}

grounds:
  - {name: Old Town, map: old-town}
  - {name: Freight Docks, map: freight-docks}
  - {name: Desert Airfield, map: desert-airfield}
  - {name: Winter Overpass, map: winter-overpass}
  - {name: Foundry, map: foundry}
  - {name: Crossroads, map: crossroads}
  - {name: River Crossing, map: river-crossing}
  - {name: Greenwood Hills, map: greenwood-hills}
  - {name: Frost Pass, map: frost-pass}
  - {name: Broken Field, map: broken-field}
  - {name: Hill Fort, map: hill-fort}
  - {name: Lantern Ward, style: city}
  - {name: Tannery Row, style: town}
  - {name: Heron Marsh, style: wilderness}
  - {name: Pilgrim Quay, style: docks}
  - {name: Salt Cloister, style: ruins}
  - {name: Impact Nine, style: outpost}
  - {name: The Debris Belt, style: asteroids}

outfits:
  - {name: Cinder Company, paint: crimson}
  - {name: The Tithe Collectors, paint: gold}
  - {name: Harbor Militia, paint: navy}
  - {name: Dust Jackals, paint: sand}
  - {name: The Gleaners, paint: olive}
  - {name: Vesper Wing, paint: violet}

finale:
  job: {name: The Basilisk, rounds: 20, squads: [3], outnumbered: -2,
        about: "A boss fight in space, where a suit needs flight or verniers. Put it out of the fight."}
  risk: {name: Finale, units: [basilisk], head-start: 4, growth: 2}
  ground: {name: Shoal Zone, map: shoal-zone}
  outfit: {name: The one who cut it loose, paint: black}

endings:
  won: The Basilisk drifts among the wreckage that it made. The last of the colony burns up over the sea, and for one
    night people go outside to watch the stars fall.
  lost: Word gets round, and the offers stop. The company sells its carrier to pay for the repairs, and somewhere
    overhead the Basilisk goes on cutting.
