"""Listing, watching and exporting replays."""
