"""Tactics as text."""
