rules: operational
name: Artillery group
units: [{unit: guncannon-squadron, count: 2}, {unit: guntank-squadron, count: 2}]
