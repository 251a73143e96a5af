rules: mechastellar-d20
name: Raiders
about: Six suits, led by a Gouf.
limit: 170
units: [gouf-custom, dom, acguy, {unit: zaku-ii-bazooka, count: 2}, zaku-ii-veteran]
