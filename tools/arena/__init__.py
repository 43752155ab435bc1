"""Draws the Arena: its colosseum, its fighters and what they shoot."""
