"""Playing a battle: the screen, its panels, and the pages that open over it."""
