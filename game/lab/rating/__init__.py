"""What units and forces are worth in bot battles, and forecasting and evening a match-up."""
