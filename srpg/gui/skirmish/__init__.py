"""Setting up a skirmish: its map, its rules, its players and their armies."""
