"""The things that pictures are composed of: skies, land, plants, water, buildings and furniture."""
