# The war's map and numbers. All of this is house rules: the source has no campaign.
# A campaign takes a copy when it begins. docs/campaigns.md explains the keys.
name: The Sundered Isle
about: The fleet has sailed, and each company that it left behind means to hold the island when it returns.
rounds: 5
squad: 5
roster: 10
captures: 1

supply: {first: 40, each-round: 20}
prices: {least: 10, repair: 0.5, scrap: 0.25, item: 3, rest: 0.5}
boons: {workshop: 0.25, factory: 0.25, academy: 1}
experience: {battle: 1, win: 1, kill: 1, level: 6, most-levels: 3}
catch-up: {supply: 6, points: 6, most-stars: 8}
militia: {name: Militia, units: [gm-carbine, zaku-ii-bazooka, gm-ground-type], garrison: 0.8, levy: 0.65}

players: [Vanguard, Corsair, Warden, Nomad]
company: [dom, gm-carbine, guncannon, zaku-ii-veteran, zaku-ii-bazooka, gm-ground-type]
reserve: early-gm
recruits: [dom, gm-carbine, barzam, guncannon, zaku-artillery, zaku-ii-bazooka]
call-signs: [Magpie, Anvil, Sparrow, Tinder, Halo, Bramble, Comet, Dagger, Ember, Flint, Gale, Heron, Ivy, Jackal, Kite,
             Lantern, Marlin, Nettle, Otter, Pike, Quill, Rook, Sable, Thistle, Umber, Vesper, Wren, Yarrow, Zephyr, Badger,
             Cinder, Drift, Echo, Fable, Gannet, Hazel, Juniper, Lark, Moth, Needle, Onyx, Plover, Rivet, Slate]

places:
  frost-pass: {name: Frost Pass, at: [22, 12], land: snow, map: frost-pass, points: 70, supply: 5,
               roads: [overpass, greenwood, foundry]}
  overpass: {name: Winter Overpass, at: [49, 10], land: snow, map: winter-overpass, victory: objectives, points: 80,
             supply: 5, roads: [hill-fort, foundry, old-town, crossroads]}
  hill-fort: {name: Hill Fort, at: [77, 13], land: hills, map: hill-fort, points: 70, supply: 5,
              roads: [old-town, docks]}
  greenwood: {name: Greenwood, at: [13, 34], land: forest, map: greenwood-hills, victory: objectives, points: 80,
              supply: 5, roads: [foundry, river, heron-woods]}
  foundry: {name: Foundry, at: [34, 27], land: ash, map: foundry, points: 90, stars: 2, supply: 3, boon: workshop,
            roads: [crossroads, river]}
  old-town: {name: Old Town, at: [66, 26], land: city, map: old-town, victory: assassination, rounds: 8, points: 90,
             stars: 2, supply: 3, boon: academy, roads: [crossroads, docks, airfield]}
  crossroads: {name: Crossroads, at: [50, 35.5], land: city, map: crossroads, victory: objectives, points: 100, stars: 3,
               supply: 5, boon: factory, roads: [river, airfield, broken-field]}
  docks: {name: Freight Docks, at: [87, 36], land: ash, map: freight-docks, victory: objectives, points: 80, supply: 5,
          roads: [airfield, salt-flats]}
  river: {name: River Crossing, at: [34, 45], land: fields, map: river-crossing, victory: assassination, rounds: 8,
          points: 90, stars: 2, supply: 3, boon: academy, roads: [heron-woods, broken-field]}
  airfield: {name: Airfield, at: [66, 44], land: desert, map: desert-airfield, points: 90, stars: 2, supply: 3,
             boon: workshop, roads: [broken-field, salt-flats]}
  heron-woods: {name: Heron Woods, at: [23, 58], land: forest, map: greenwood-hills, points: 70, supply: 5,
               roads: [broken-field]}
  broken-field: {name: Broken Field, at: [51, 60], land: hills, map: broken-field, victory: objectives, points: 80,
                 supply: 5, roads: [salt-flats]}
  salt-flats: {name: Salt Flats, at: [78, 58], land: desert, map: broken-field, points: 70, supply: 5}

starts:
  - [[frost-pass, overpass, greenwood, foundry, old-town], [salt-flats, broken-field, docks, airfield, river]]
  - [[frost-pass, greenwood, foundry], [hill-fort, docks, old-town], [broken-field, heron-woods, airfield]]
  - [[frost-pass, overpass, foundry], [hill-fort, docks, old-town], [salt-flats, broken-field, airfield],
     [heron-woods, greenwood, river]]
