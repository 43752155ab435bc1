"""The game's screens. They draw with Pillow, so only the window and its devices need arcade."""
