rules: ogresuit
name: Fire support
units: [{unit: guncannon, count: 2}, guntank]
