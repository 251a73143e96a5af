rules: potshot
name: Scrap gang
units:
  - boiler
  - {unit: tin-can, count: 2}
