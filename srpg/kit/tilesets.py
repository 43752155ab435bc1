"""A new campaign's tilesets: copies of ours, one plain tile for each terrain, and a token for each unit."""

from collections.abc import Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image, ImageDraw

from srpg.core.map_art import png_of
from srpg.files.shipped import data_folder
from srpg.files.tmx_writer import xml_bytes
from srpg.kit.markup import element, properties
from srpg.mapgen.lattice import TILE
from srpg.paint.assets import Assets, file_name
from srpg.paint.tokens import head_and_shoulders, job_sprite
from srpg.tactics.tables import Tables
from srpg.tactics.unit import TEAMS, Team

FOLDER = "tilesets"
_COLUMNS = 9


def tokens(tables: Tables) -> list[tuple[Team, str]]:
    """The team and job of each tile of the `units` tileset. The one with no job is for heroes."""
    return [(team, job) for team in TEAMS for job in ("", *tables.jobs)]


def tileset_files(tables: Tables) -> dict[str, bytes]:
    contents = {}
    for path in sorted((data_folder() / "sprites" / "tiles").iterdir()):
        data = path.read_bytes()
        contents[f"{FOLDER}/{path.name}"] = _with_drop_downs(data) if path.suffix == ".tsx" else data
    assets = Assets()
    grounds = [assets.image(f"ground/{file_name(name)}") for name in tables.terrain]
    basics = [element("tile", properties({"terrain": name})) for name in tables.terrain]
    faces = [_token(assets, tables, team, job) for team, job in tokens(tables)]
    units = [
        element("tile", properties({"team": team} | ({"job": job} if job else {})), type="unit")
        for team, job in tokens(tables)
    ]
    return contents | _tileset("basics", grounds, basics) | _tileset("units", faces, units)


def _with_drop_downs(tileset: bytes) -> bytes:
    root = ElementTree.fromstring(tileset)
    for entry in root.iterfind("tile/properties/property[@name='terrain']"):
        entry.set("propertytype", "terrain")
    return xml_bytes(root)


def _tileset(name: str, pictures: Sequence[Image.Image], tiles: Sequence[Element]) -> dict[str, bytes]:
    rows = -(-len(pictures) // _COLUMNS)
    sheet = Image.new("RGBA", (_COLUMNS * TILE, rows * TILE))
    for number, (picture, tile) in enumerate(zip(pictures, tiles, strict=True)):
        sheet.paste(picture, (number % _COLUMNS * TILE, number // _COLUMNS * TILE))
        tile.set("id", str(number))
    image = element("image", source=f"{name}.png", width=sheet.width, height=sheet.height)
    sizes = {"tilewidth": TILE, "tileheight": TILE, "tilecount": rows * _COLUMNS, "columns": _COLUMNS}
    root = element("tileset", image, *tiles, version="1.8", name=name, **sizes)
    return {f"{FOLDER}/{name}.tsx": xml_bytes(root), f"{FOLDER}/{name}.png": png_of(sheet)}


def _token(assets: Assets, tables: Tables, team: Team, job: str) -> Image.Image:
    """Head and shoulders on the team's colour. It fills one cell, so that it snaps to the grid and is easy to pick."""
    ramp = assets.colours.team(team)
    token = Image.new("RGBA", (TILE, TILE), ramp[2])
    if job:
        token.alpha_composite(head_and_shoulders(job_sprite(assets, tables, job, team), TILE))
    else:
        token.alpha_composite(assets.badge("lord").resize((TILE, TILE), Image.Resampling.NEAREST))
    ImageDraw.Draw(token).rectangle((0, 0, TILE - 1, TILE - 1), outline=ramp[1])
    return token
