rules: mechastellar-d20
name: Gun line
about: Seven cheap suits that shoot from afar.
limit: 170
units: [gm-sniper, zaku-artillery, guncannon, barzam, zaku-ii-bazooka, zaku-ii-veteran, dom]
