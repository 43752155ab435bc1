"""What every game shares: errors, names, limits, dice and the game protocol."""
