rules: potshot
name: Tin Can
hp: 2
