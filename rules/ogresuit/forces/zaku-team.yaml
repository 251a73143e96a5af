rules: ogresuit
name: Zaku squadron
units:
  - zaku-ii
  - zaku-ii-bazooka
  - zaku-ii-magella
