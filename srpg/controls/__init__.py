"""What a player can do at each moment of a battle, with no window: the phase machine and its menus."""
