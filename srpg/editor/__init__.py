"""The map editor, apart from its window: a Tiled map, the changes that can be made to it, and their history."""
