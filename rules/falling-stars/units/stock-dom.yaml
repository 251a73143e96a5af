rules: falling-stars
name: Dom
stock: dom
build: heavy
paint: violet
pilot: 3
weapons: [bazooka, heat-blade]
equipment: [verniers]
