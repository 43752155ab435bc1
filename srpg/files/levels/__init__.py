"""Give a map's tiles, objects and properties their meaning, and make a level of them."""

from srpg.files.levels.loader import LoadedLevel, load_level

__all__ = ["LoadedLevel", "load_level"]
