"""Players that see what a person sees and give the same orders."""
