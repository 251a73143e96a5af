rules: mechastellar-d20
name: Raiders
limit: 170
units: [gouf-custom, dom, acguy, {unit: zaku-ii-bazooka, count: 2}, zaku-ii-veteran]
