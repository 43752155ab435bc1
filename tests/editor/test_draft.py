from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from srpg.core.errors import SrpgError
from srpg.editor.draft import Draft
from srpg.editor.forms import changes, thing_form
from srpg.files.tmx_writer import painted_map
from srpg.kit.folder import create_campaign
from srpg.mapgen.frame import Frame
from srpg.mapgen.generator import generate
from srpg.mapgen.legend import LEGEND
from srpg.mapgen.sketch import Thing
from srpg.paint.ground import Ground

FORMS = Path(__file__).parents[1] / "files" / "samples" / "saved-forms"


def opened(path):
    return Draft(path, path.read_bytes())


def drafted(sketch):
    return Draft(Path("map.tmx"), painted_map(sketch))


def generated(seed=1, size=(22, 14), hexes=False):
    return generate(seed, Frame(*size, hexes, mirror=False))


def picture(draft):
    return Ground(draft.now.art).whole()


def terrain(draft):
    return {pos: draft.now.board.terrain_at(pos).name for pos in draft.now.board.grid.cells}


@pytest.mark.parametrize(("seed", "hexes"), [(0, False), (1, False), (2, True)])
def test_strokes_give_the_picture_that_sketching_them_would(seed, hexes):
    sketch, dice = generated(seed, hexes=hexes), Random(seed)
    draft, rows = drafted(sketch), [list(row) for row in sketch.rows]
    for char in ("~", "F", *dice.sample(draft.style.chars, 2)):
        cells = draft.now.board.grid.line(*dice.sample(draft.now.board.grid.cells, 2))[:6]
        draft.paint(cells, char)
        for x, y in cells:
            rows[y][x] = char
    assert terrain(draft) == {(x, y): LEGEND[char].terrain for y, row in enumerate(rows) for x, char in enumerate(row)}
    assert picture(draft).tobytes() == picture(drafted(replace(sketch, drawing=" ".join(map("".join, rows))))).tobytes()


def test_a_stroke_leaves_distant_tiles_alone_even_if_their_seed_cannot_be_told():
    draft = drafted(replace(generated(), seed=123_456))
    before, distant = picture(draft), (6 * 16, 0, 22 * 16, 14 * 16)
    draft.paint([(1, 1), (1, 2)], "~")
    assert picture(draft).crop(distant).tobytes() == before.crop(distant).tobytes()
    assert terrain(draft)[1, 1] == "river"


def test_undo_and_redo_return_the_very_bytes_and_a_new_change_ends_redoing():
    draft = drafted(generated(size=(12, 8)))
    seen = [draft.now.data]
    for change in (
        lambda: draft.paint([(5, 5)], "W"),
        lambda: draft.describe(None, {"objective": "survive", "turns": 9}),
        lambda: draft.resize(9, 9),
    ):
        change()
        seen.append(draft.now.data)
    for data in seen[-2::-1]:
        draft.undo()
        assert draft.now.data == data
    assert not draft.can_undo
    draft.redo()
    assert draft.now.data == seen[1]
    draft.paint([(5, 5)], "W")
    assert draft.can_redo, "a stroke that changes nothing is no step"
    draft.paint([(5, 5)], "F")
    assert not draft.can_redo


@pytest.mark.parametrize("hexes", [False, True])
@pytest.mark.parametrize("size", [(15, 11), (8, 5), (15, 5)])
def test_resizing_keeps_the_top_left_and_draws_the_new_edges(size, hexes):
    sketch, (width, height) = generated(2, (12, 8), hexes), size
    draft = drafted(sketch)
    lost = draft.resize(*size)
    rows = [row.ljust(width, ".")[:width] for row in (sketch.rows + [""] * height)[:height]]
    assert picture(draft).tobytes() == picture(drafted(replace(sketch, drawing=" ".join(rows), objects=()))).tobytes()
    kept = [thing.cell for thing in sketch.objects if thing.cell[0] < width and thing.cell[1] < height]
    assert ([unit.pos for unit in draft.now.loaded.level.units], lost) == (kept, 18 - len(kept))


@pytest.mark.parametrize("path", sorted(FORMS.glob("*.tm[xj]")), ids=lambda path: path.name)
def test_any_form_of_another_tilesets_map_takes_rules_and_units_and_keeps_its_art(path):
    draft = opened(path)
    art, ground, unit = picture(draft), terrain(draft), draft.now.things[0]
    draft.paint([(3, 0), (3, 1)], "%")
    draft.rub_out([(3, 1)])
    draft.move(unit, unit.cell, (2, 5))
    draft.describe(unit, {"level": 7})
    draft.add(Thing("unit", (7, 5), properties={"job": "mage"}))
    assert terrain(draft) | {(3, 1): ground[3, 1]} == ground | {(3, 0): "swamp"}
    assert terrain(draft)[3, 1] != "swamp"
    assert picture(draft).tobytes() == art.tobytes()
    units = {spec.pos: spec for spec in draft.now.loaded.level.units}
    assert (units[2, 5].level, units[7, 5].job, draft.now.loading_errors) == (7, "mage", [])


def test_what_is_not_understood_is_kept():
    strange = [
        '<!-- mind the gap --><editorsettings><export target="x.lua" /></editorsettings>',
        '<objectgroup id="90" name="notes" parallaxx="0.5" visible="0"><object id="91" x="1" y="2" mood="blue" />',
    ]
    data = painted_map(generated()).replace(b"</map>", f"{''.join(strange)}</objectgroup></map>".encode())
    draft = Draft(Path("map.tmx"), data.replace(b'name="ground"', b'name="ground" locked="1"'))
    draft.paint([(3, 3)], "#")
    draft.resize(23, 14)
    draft.add(Thing("chest", (4, 4)))
    text = "".join(line.strip() for line in draft.now.data.decode().splitlines())
    assert all(part in text for part in (*strange, 'locked="1"'))
    assert draft.now.thing_at((4, 4)).id == 92


def test_findings_follow_the_work_and_know_their_tile():
    draft = drafted(generated())
    lord = next(unit for unit in draft.now.loaded.level.units if unit.job == "lord")
    draft.paint([lord.pos], "W")
    assert "stands on sea" in draft.now.findings[0].cause
    assert draft.now.tile_of(draft.now.findings[0]) == lord.pos
    draft.undo()
    assert draft.now.findings == []


def test_a_new_campaigns_map_takes_our_brush_and_its_templates_take_new_items(tmp_path):
    create_campaign(tmp_path / "mine")
    draft = opened(tmp_path / "mine" / "chapter1.tmx")
    ground = terrain(draft)
    draft.paint([(1, 1), (2, 1)], "~")
    assert draft.style
    assert terrain(draft) == ground | {(1, 1): "river", (2, 1): "river"}
    boss = draft.now.thing_at((13, 2))
    form = thing_form(draft.now, boss)
    draft.describe(boss, changes(boss, form, {entry.key: entry.value for entry in form} | {"items": "iron axe"}))
    assert next(unit.items for unit in draft.now.loaded.level.units if unit.boss) == ("iron axe",)


@pytest.mark.parametrize(
    ("name", "size", "complaint"), [("clean", (0, 4), "1 to 256"), ("infinite", (9, 9), "infinite")]
)
def test_a_resizing_that_cannot_be_is_refused_and_changes_nothing(name, size, complaint):
    draft = opened(FORMS / f"{name}.tmx")
    with pytest.raises(SrpgError, match=complaint):
        draft.resize(*size)
    assert not draft.can_undo
