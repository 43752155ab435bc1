"""Agents play a level many times, with no window, and what came of it is summed up."""
