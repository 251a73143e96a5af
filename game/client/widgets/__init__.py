"""Controls and dialogs, made of what `game.client.ui` draws."""
