"""Draws what Conquest adds to the main game's art."""
