"""The map editor's screens."""
