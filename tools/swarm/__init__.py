"""Draws `sprites/swarm`."""
