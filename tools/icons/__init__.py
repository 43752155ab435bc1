"""Draws the fonts and the icons for items, skills and badges."""
