rules: ogresuit
name: White Base team
units:
  - gundam
  - guncannon
  - guntank
