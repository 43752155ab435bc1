"""Tiled templates, to drag onto a map: each job for each team, and each kind of place."""

from srpg.files.tmx_writer import xml_bytes
from srpg.kit.markup import element
from srpg.kit.tilesets import FOLDER, tokens
from srpg.mapgen.lattice import TILE
from srpg.paint.assets import file_name
from srpg.tactics.board import PLACE_KINDS
from srpg.tactics.tables import Tables


def unit_template(team: str, job: str) -> str:
    return f"templates/{team}/{file_name(job or 'hero')}.tx"


def place_template(kind: str) -> str:
    return f"templates/places/{kind}.tx"


def template_files(tables: Tables) -> dict[str, bytes]:
    """A unit takes its team and job from its tile. Places are bare shapes, since the game draws their pictures."""
    contents = {}
    for gid, (team, job) in enumerate(tokens(tables), 1):
        tileset = element("tileset", firstgid=1, source=f"../../{FOLDER}/units.tsx")
        unit = element("object", type="unit", gid=gid, width=TILE, height=TILE)
        contents[unit_template(team, job)] = xml_bytes(element("template", tileset, unit))
    for kind in PLACE_KINDS:
        place = element("object", type=kind, width=TILE, height=TILE)
        contents[place_template(kind)] = xml_bytes(element("template", place))
    return contents
