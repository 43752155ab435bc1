"""Conquest in the window."""
