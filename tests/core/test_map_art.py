import zlib

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from srpg.core.map_art import ArtLayer, MapArt, Stamp, Strip, check_art, pack_cells
from srpg.files.tiled import read_map
from srpg.grid.layout import Layout
from srpg.paint.ground import Ground
from tests.tiled_maps import SAVED_FORMS, layer, read

STRIP = Strip.of([Image.new("RGBA", (16, 16), "red")])
TILE = Stamp(((0, 0),), 8, -8, 16, 16)
ART = MapArt(Layout(2, 1, 16, 16), (ArtLayer(pack_cells([1, 0])),), (TILE,), (STRIP,))
FULL = ArtLayer(pack_cells([1] * 256 * 256))

BAD = {
    "limit of 256": replace(ART, layout=Layout(257, 1, 16, 16)),
    "tiles are 0 x 16": replace(ART, layout=Layout(2, 1, 0, 16)),
    "kind of grid": replace(ART, layout=Layout(2, 1, 16, 16, "diagonal")),
    "hexagon's side": replace(ART, layout=Layout(2, 1, 16, 16, "odd rows", 17)),
    "drawing order": replace(ART, order="inwards"),
    "margin": replace(ART, margins=(-1, 0, 0, 0)),
    "64 layers": replace(ART, layers=ART.layers * 65),
    "500,000 tiles": replace(ART, layout=Layout(256, 256, 16, 16), layers=(FULL,) * 8),
    "does not fit": replace(ART, layers=(ArtLayer(zlib.compress(bytes(2**22))),)),
    "tile that is missing": replace(ART, layers=(ArtLayer(pack_cells([1, 2])),)),
    "blend mode": replace(ART, layers=(ArtLayer(blend="stir"),)),
    "colour": replace(ART, layers=(ArtLayer(opacity=2),)),
    "offset": replace(ART, layers=(ArtLayer(offset=(1e300, 0)),)),
    "repeat": replace(ART, layers=(ArtLayer(figures=(TILE, TILE), repeat=(True, True)),)),
    "too many tiles": replace(ART, layers=(ArtLayer(figures=(TILE,) * 20_000),)),
    "picture is missing": replace(ART, tiles=(replace(TILE, frames=((1, 0),)),)),
    "out of range": replace(ART, tiles=(replace(TILE, width=float("nan")),)),
    "too large": replace(ART, strips=(replace(STRIP, width=9_000, height=9_000),)),
    "stated size": replace(ART, strips=(replace(STRIP, width=1, height=1),)),
    "damaged": replace(ART, strips=(replace(STRIP, png=STRIP.png[:45]),)),
}


def test_art_survives_json_and_draws_the_same():
    art = read_map(SAVED_FORMS / "flipped-tiles.tmx").art
    decoded = msgspec.json.decode(msgspec.json.encode(art), type=MapArt)
    check_art(decoded)
    assert decoded == art
    assert Ground(decoded).whole() == Ground(art).whole()


def test_art_holds_only_the_tiles_in_use_and_is_compact(tmp_path):
    art = read(tmp_path, layer([3, 9] * 300, width=30, height=20), layer(visible=0), width=30, height=20).art
    assert [strip.count for strip in art.strips] == [2]
    assert len(msgspec.json.encode(art)) < 1_000


@pytest.mark.parametrize("cause", BAD)
def test_bad_art_is_refused(cause):
    check_art(ART)
    with pytest.raises(ValueError, match=cause):
        check_art(BAD[cause])
