"""The `blindside` command."""
