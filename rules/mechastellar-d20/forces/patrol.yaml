rules: mechastellar-d20
name: Patrol
limit: 170
units: [gundam, dom, {unit: zaku-ii-veteran, count: 2}]
