"""A map's contents as fields, each labelled with the place where its designer will find it."""

from srpg.files.fields import Fields, Report
from srpg.files.tiled import MapObject, TiledMap
from srpg.files.tiled.flaws import quoted
from srpg.grid.shape import Pos


def tile_label(pos: Pos, origin: Pos) -> str:
    return f"tile {pos[0] + origin[0]},{pos[1] + origin[1]}"


class Sheet:
    def __init__(self, tiled: TiledMap, report: Report, file: str) -> None:
        self.map, self.report, self.file = tiled, report, file

    def fields(self, properties: dict[str, str], place: str) -> Fields:
        return Fields(properties, self.report, self.file, place)

    def fields_of(self, thing: MapObject) -> Fields:
        name = f" {quoted(thing.name)}" if thing.name else ""
        tile = f", {tile_label(thing.cell, self.map.origin)}" if thing.cell else ""
        # An object that is drawn with a tile inherits that tile's terrain, which means nothing on an object.
        properties = {key: value for key, value in thing.properties.items() if key.lower() != "terrain"}
        return self.fields(properties, f"{self.whereabouts(thing)}{name}{tile}")

    def whereabouts(self, thing: MapObject) -> str:
        return f"layer {quoted(thing.layer)}, object {thing.id}"
