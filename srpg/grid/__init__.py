"""Square and hex grids, and searches over them."""
