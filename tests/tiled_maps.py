"""Small Tiled maps for tests, written as text, and the real Tiled where it is installed."""

import base64
import gzip
import os
import random
import shutil
import struct
import subprocess
import zlib
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest
import zstandard
from PIL import Image

from srpg.core.errors import LevelError
from srpg.files.tiled import read_map

SAVED_FORMS = Path(__file__).parent / "files/samples/saved-forms"
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
ENCODINGS = ["csv", "xml", *(f"base64 {name}".strip() for name in PACKERS)]
HEX_STAGGERS = [(axis, index) for axis in "xy" for index in ("odd", "even")]

needs_tiled = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")), reason="Tiled is not installed"
)


def run_tiled(*command):
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True)


def tag(element, /, *children, **attributes):
    written = "".join(f" {name.rstrip('_')}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{element}{written}>{''.join(children)}</{element}>"


def properties(*written, **values):
    return tag("properties", *written, *(tag("property", name=name, value=value) for name, value in values.items()))


def encoded(gids, encoding):
    if encoding == "csv":
        return ",".join(map(str, gids))
    if encoding == "xml":
        return "".join(tag("tile", gid=gid) if gid else "<tile/>" for gid in gids)
    pack = PACKERS[encoding.partition(" ")[2]]
    return base64.b64encode(pack(struct.pack(f"<{len(gids)}I", *gids))).decode()


def data(content, encoding="csv"):
    names = [] if encoding == "xml" else encoding.split()
    return tag("data", content, **dict(zip(("encoding", "compression"), names, strict=False)))


def layer(gids=(1, 2, 3, 4) * 3, encoding="csv", **attributes):
    attributes = {"name": "ground", "width": 4, "height": 3} | attributes
    return tag("layer", data(encoded(gids, encoding), encoding), **attributes)


def chunked(chunks, encoding="csv", **attributes):
    """A layer of an infinite map, from `{(x, y): gids}` for chunks of 2 x 2."""
    parts = [tag("chunk", encoded(gids, encoding), x=x, y=y, width=2, height=2) for (x, y), gids in chunks.items()]
    return tag("layer", data("".join(parts), encoding), **{"name": "ground", "width": 4, "height": 3} | attributes)


def objects(*children, **attributes):
    return tag("objectgroup", *children, **{"name": "things"} | attributes)


def tileset(*children, image="sheet.png", trans=None, **attributes):
    picture = tag("image", source=image, **({"trans": trans} if trans else {})) if image else ""
    attributes = {"firstgid": 1, "name": "sheet", "tilewidth": 16, "tileheight": 16} | attributes
    return tag("tileset", picture, *children, **attributes)


def hexagonal(axis, index, side=8):
    return {"orientation": "hexagonal", "staggeraxis": axis, "staggerindex": index, "hexsidelength": side}


def speckled(size, seed=0):
    """Opaque blocks of 4 x 4 in random colours, with some clear ones, so that no flip or shift goes unseen."""
    dice = random.Random(seed)
    small = Image.new("RGBA", (-(-size[0] // 4), -(-size[1] // 4)))
    colours = [(*dice.randbytes(3), 255 if dice.random() < 0.8 else 0) for _ in range(small.width * small.height)]
    small.putdata(colours)
    return small.resize((small.width * 4, small.height * 4), Image.Resampling.NEAREST).crop((0, 0, *size))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def write_map(folder, *children, **attributes):
    """A 4 x 3 map. Unless it is given tilesets, it has one of sixteen tiles, cut from `sheet.png`."""
    if not (folder / "sheet.png").exists():
        speckled((64, 64)).save(folder / "sheet.png")
    if not any(child.startswith("<tileset") for child in children):
        children = (tileset(), *children)
    defaults = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
    return write(folder / "map.tmx", tag("map", *children, **defaults | attributes))


def read(folder, *children, **attributes):
    return read_map(write_map(folder, *children, **attributes))


def refusal(path, **options):
    with pytest.raises(LevelError) as caught:
        read_map(path, **options)
    assert all(fault.file and fault.cause and fault.remedy for fault in caught.value.faults)
    return str(caught.value)
