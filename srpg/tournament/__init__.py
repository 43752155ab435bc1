"""Agents meet each other in any of the turn-based games, with no window, and are rated."""
