"""Turns sketches of levels into Tiled maps."""
