rules: operational
name: Federation brigade
units:
  - {unit: gm-squadron, count: 2}
  - gundam-squadron
  - guncannon-squadron
  - {unit: tank, count: 2}
  - infantry
  - artillery
