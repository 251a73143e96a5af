"""Where a battle turned, and why: each side's chances, what the dice did, and the decisions that cost most."""
