"""Maps from nothing, and tiles for maps: the generator and the automatic transitions."""
