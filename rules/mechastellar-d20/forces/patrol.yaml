rules: mechastellar-d20
name: Patrol
about: A Gundam, with a Dom and two Zakus.
limit: 170
units: [gundam, dom, {unit: zaku-ii-veteran, count: 2}]
