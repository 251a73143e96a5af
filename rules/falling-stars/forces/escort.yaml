rules: falling-stars
name: Escort
about: A Gundam and the suit that guards it.
units: [lodestar-gundam, warden]
