rules: operational
name: Zeon brigade
units:
  - {unit: zaku-ii-squadron, count: 3}
  - gouf-squadron
  - dom-squadron
  - tank
  - infantry
  - artillery
