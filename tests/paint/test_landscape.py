import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from srpg.core.map_art import TILE_SIDE, ArtLayer, MapArt, Stamp, Strip, pack_cells
from srpg.files.levels.loader import load_level
from srpg.files.shipped import data_folder
from srpg.files.tables import shipped_tables
from srpg.files.tmx_writer import art_of
from srpg.grid.layout import Layout
from srpg.mapgen.legend import LEGEND
from srpg.mapgen.sketch import sketch_in
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect
from srpg.paint.field import Field, Tableau
from srpg.paint.ground import Ground
from srpg.paint.landscape import Landscape
from srpg.paint.landscape.tracing import trace
from srpg.paint.landscape.workshop import stacks_of
from srpg.paint.stamps import Pictures
from srpg.tactics.board import Board
from srpg.tactics.level import Setup, set_up
from srpg.tactics.tables import Terrain
from tools.maps import sketch
from tools.maps.__main__ import SKETCHES

TERRAIN = shipped_tables().terrain
VALLEY = "F..~..m .V.~.mm ===B==. ...~.F. .#.~~.."
RED = (255, 0, 0, 255)


def board_of(rows, stagger=""):
    rows, kinds = rows.split(), tuple(TERRAIN.values())
    cells = tuple(kinds.index(TERRAIN[LEGEND[char].terrain]) for char in "".join(rows))
    return Board(len(rows[0]), len(rows), kinds, cells, stagger)


def our_art(rows, kit="countryside", stagger=""):
    return art_of(sketch_in(kit, stagger, rows.split()))


def shown(art, before, after=None, *, turns=0, ms=0, assets=None):
    """`before` and `after` are sketches, or `after` is a board."""
    painted = board_of(before, art.layout.stagger)
    board = board_of(after, art.layout.stagger) if isinstance(after, str) else after or painted
    ground = Landscape(art, painted, assets or Assets()).ground(board, turns)
    return ground.region((0, 0, *ground.size), ms).rotate(-90 * turns, expand=True)


def cell(picture, x, y, side=16):
    return picture.crop((x * side, y * side, (x + 1) * side, (y + 1) * side))


def their_picture(letter, side=16):
    """It looks different whichever way up it is."""
    picture = Image.new("RGBA", (side, side), (ord(letter), 90, 90))
    picture.putpixel((0, 0), (255, 255, 255))
    return picture


def their_art(rows, side=16):
    """One layer, with a tile for each letter."""
    rows = rows.split()
    letters = sorted(set("".join(rows)))
    return MapArt(
        Layout(len(rows[0]), len(rows), side, side),
        (ArtLayer(pack_cells([letters.index(letter) + 1 for letter in "".join(rows)])),),
        tuple(Stamp(((number, 0),), side / 2, -side / 2, side, side) for number in range(len(letters))),
        (Strip.of([their_picture(letter, side) for letter in letters]),),
    )


@pytest.mark.parametrize("path", sorted(SKETCHES.rglob("*.toml")), ids=lambda path: path.stem)
def test_the_sketch_of_every_shipped_map_can_be_read_from_its_art(path):
    drawn = sketch.read(path)
    art = load_level(data_folder() / "levels" / path.relative_to(SKETCHES).with_suffix(".tmx")).art
    tracing = trace(art, Pictures(art.strips), stacks_of(art))
    assert (tracing.kit, tracing.seed, tracing.others) == (drawn.kit, drawn.seed, {})
    assert "".join(tracing.chars.values()).replace(",", ".") == "".join(drawn.rows).replace(",", ".")


@pytest.mark.parametrize(
    ("kit", "stagger"), [("countryside", ""), ("desert", ""), ("snow", ""), ("", "odd rows"), ("", "even columns")]
)
@pytest.mark.parametrize(
    "after", ["F.~~..m .V~~~mm ===B==. ...~.F. .#.~~..", "...=.Wm .V.~.m. ===B==. FF.B.F. .#O%%.:"]
)
def test_changed_ground_looks_as_if_the_map_had_been_drawn_so(kit, stagger, after):
    expected = Ground(our_art(after, kit, stagger))
    for ms in (0, 500):
        assert shown(our_art(VALLEY, kit, stagger), VALLEY, after, ms=ms) == expected.region((0, 0, *expected.size), ms)


@pytest.mark.parametrize("char", ".=:mMC~VHOGIB")
def test_no_change_bares_the_grass_under_a_castle(char):
    hall = "##### #_I_# #___# #####"
    pixels = np.asarray(shown(our_art(hall, "castle"), hall, f"##### #{char}I{char}# #{char * 3}# #####")).astype(int)
    assert not (pixels[..., 1] > pixels[..., [0, 2]].max(axis=2) + 45).any()


@pytest.mark.parametrize(
    ("stagger", "turns", "seen_stagger"),
    [("", 1, ""), ("", 2, ""), ("", 3, ""), ("odd rows", 1, "odd columns"), ("odd rows", 2, "even rows")],
)
def test_a_turned_map_looks_as_if_it_had_been_drawn_that_way_round(stagger, turns, seen_stagger):
    rows = ["F=KKK~m", "V=KGK~m", "=====B=", "#FFmm~%", "#CCmm~W"]
    seen = ["".join(row) for row in np.rot90([list(row) for row in rows], -turns)]
    art = our_art(" ".join(rows), stagger=stagger)
    expected = Ground(our_art(" ".join(seen), stagger=seen_stagger)).whole()
    assert shown(art, " ".join(rows), turns=turns) == expected


def test_a_designers_own_tile_among_ours_outlasts_a_change_beside_it():
    art = our_art(VALLEY)
    stamp = Stamp(((len(Pictures(art.strips)), 0),), 8, -8, 16, 16)
    layer = ArtLayer(pack_cells([0, 0, len(art.tiles) + 1] + [0] * 32))
    strip = Strip.of([their_picture("s")])
    art = replace(art, layers=(*art.layers, layer), tiles=(*art.tiles, stamp), strips=(*art.strips, strip))
    assert cell(shown(art, VALLEY, VALLEY.replace(".V.~", ".V~~")), 2, 0) == their_picture("s")


def test_a_campaigns_own_terrain_is_drawn_from_its_sprite_with_rounded_corners(tmp_path):
    (tmp_path / "sprites/ground").mkdir(parents=True)
    Image.new("RGB", (16, 16), "red").save(tmp_path / "sprites/ground/lava.png")
    meadow = ".... .... ...."
    board = board_of(meadow).with_terrain([(1, 1), (2, 1)], Terrain("lava"))
    picture = shown(our_art(meadow), meadow, board, assets=Assets([tmp_path]))
    assert {picture.getpixel((x, 24)) for x in range(22, 42)} == {RED}
    assert picture.getpixel((16, 16)) == shown(our_art(meadow), meadow).getpixel((16, 16))


def test_a_map_of_other_tiles_lends_its_own_banks_to_a_flood():
    assert shown(their_art("glmrgg"), ".~~~..", ".~~~~.") == Ground(their_art("glmmrg")).whole()


@pytest.mark.parametrize("side", [8, 32])
def test_what_such_a_map_lacks_is_drawn_with_our_tiles_on_its_own_ground(side):
    art, before, after = their_art("ggg ggg ggg", side), "... ... ...", "... .~~ .~~"
    picture, later = (shown(art, before, after, ms=ms) for ms in (0, 500))
    red, _, blue, _ = picture.getpixel((2 * side, 2 * side))
    assert blue > red + 50
    assert picture != later
    assert picture.getpixel((side + 1, side)) == their_picture("g").getpixel((1, 0))


def test_the_largest_cells_can_change_without_pictures_of_their_size():
    art, board = MapArt(Layout(2, 1, TILE_SIDE, TILE_SIDE)), board_of("..")
    ground = Landscape(art, board, Assets()).ground(board_of("~."), 1)
    red, _, blue, _ = ground.region((4096, 4096, 4097, 4097)).getpixel((0, 0))
    assert blue > red + 50


def test_other_tiles_stay_upright_if_each_shows_a_whole_thing_and_else_turn_together():
    picture = shown(their_art("ttgab"), "FF.VV", turns=1)
    for y, letter in enumerate("ttgab"):
        assert cell(picture, 0, y) == their_picture(letter).rotate(0 if letter == "t" else -90)


def test_the_field_shows_the_flood_of_chapter_eleven_and_then_the_dry_bed_again():
    loaded = load_level(data_folder() / "levels/campaign/11-dam.tmx")
    dry = set_up(loaded.level, Setup())
    flooded = replace(dry, board=dry.board.with_terrain([(12, 15), (13, 15), (12, 16), (13, 16)], TERRAIN["river"]))
    field, spot = Field(loaded.art, dry.board, Assets()), Rect(13 * 16, 16 * 16, 1, 1)
    colours = [field.paint(spot, Tableau(state)).getpixel((0, 0)) for state in (dry, flooded, dry)]
    assert [blue > red for red, _, blue, _ in colours] == [False, True, False]
