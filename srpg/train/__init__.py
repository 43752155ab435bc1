"""Evolving an agent with a genetic algorithm."""
