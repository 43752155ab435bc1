"""Whole pictures. Each is a function that paints a canvas from back to front."""
