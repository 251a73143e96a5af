# The battlefield that every rule system shares. All of it is house rules.
# Any rules file may change these under its own `table:` key.
table:
  step: 1              # a solid this far above the feet is stepped on for free
  cover-below: 0.7     # exposure under this is cover
  eye-spread: 0.9      # side eyes and columns, as a share of the base's radius
  zone-depth: 8        # default deployment strips
  kinds:
    building: {height: 3, solid: true, stand: true}
    hill: {height: 1, solid: true, stand: true}
    rock: {height: 2.5, solid: true}
    wall: {height: 1, solid: true}
    floor: {height: 3, thickness: 0.25, solid: true, stand: true}
    woods: {height: 2.5, difficult: true, screen: true}
    water: {height: 0, difficult: true}
    rubble: {height: 0.3, difficult: true}
    crater: {height: 0, impassable: true}
    road: {height: 0, road: true}
    smoke: {height: 4, screen: true, obscures: true}
    footprint: {height: 6, screen: true, obscures: true, flat: true}
