rules: mechastellar-d20
name: Gun line
limit: 170
units: [gm-sniper, zaku-artillery, guncannon, barzam, zaku-ii-bazooka, zaku-ii-veteran, dom]
