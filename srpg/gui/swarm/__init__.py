"""Swarm's screens."""
