def terrain_by_cell(level):
    """The terrain of the topmost tile that has one."""
    return {
        (index % level.layout.width, index // level.layout.width): level.tiles[key].properties["terrain"]
        for layer in level.layers
        for index, key in enumerate(layer.cells)
        if key and "terrain" in level.tiles[key].properties
    }
