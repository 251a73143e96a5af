rules: falling-stars
name: Zaku II
stock: zaku-ii
build: cyclops
paint: olive
weapons: [machine-gun, heat-blade, missiles]
equipment: [shield, verniers]
