"""The d20 edition: rolls to hit, saves, Pilot Skill and melee."""
