"""Conquest: a game of cities and territory, with nothing hidden and no dice."""
