rules: falling-stars
name: Gouf
stock: gouf
build: duelist
paint: navy
pilot: 2
weapons: [heat-blade, heat-rod, machine-gun]
equipment: [shield]
