"""Draws the map sprites."""
