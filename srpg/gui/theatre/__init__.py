"""Showing events as they happen. A battle, a replay and a film all use it."""
