"""Draws the tilesets, the ground tiles and the places."""
