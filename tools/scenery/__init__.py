"""Draws the title, the battle backdrops, the story scenes and the battle effects."""
