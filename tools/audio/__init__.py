"""Synthesises everything under `sounds/`: effects from recipes, music and fanfares from the scores in `scores/`."""
