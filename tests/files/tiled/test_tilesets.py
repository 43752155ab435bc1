import shutil

import pytest

from srpg.files.shipped import data_folder
from srpg.files.tiled import read_map
from tests.systems import posix_only
from tests.tiled_maps import SAVED_FORMS, layer, objects, properties, read, refusal, tag, tileset, write, write_map


def external(source, firstgid=1):
    return tag("tileset", firstgid=firstgid, source=source)


def test_tiles_are_labelled_by_their_own_tileset(tmp_path):
    ground = external(SAVED_FORMS / "tiles/ground.tsx", firstgid=17)
    tiled = read(tmp_path, ground, tileset(), layer([16, 22] * 6))
    assert {key: (tile.label, tile.properties) for key, tile in tiled.tiles.items()} == {
        16: ("tile 15 of tileset 'sheet'", {}),
        22: ("tile 5 of ground.tsx", {"terrain": "fort"}),
    }


def test_an_edited_tileset_is_read_afresh(tmp_path):
    for terrain in ("fort", "wall"):
        write(tmp_path / "a.tsx", tileset(tag("tile", properties(terrain=terrain), id=0)))
        assert read(tmp_path, external("a.tsx"), layer()).tiles[1].properties == {"terrain": terrain}


def test_art_is_what_was_on_disk_when_the_map_was_read(tmp_path):
    first, second = read(tmp_path, layer()), read(tmp_path, layer())
    expected = first.art
    (tmp_path / "sheet.png").unlink()
    assert second.art == expected


def test_a_collection_needs_only_the_images_in_use(tmp_path):
    tiles = [tag("tile", tag("image", source=name), id=number) for number, name in [(3, "sheet.png"), (8, "gone.png")]]
    assert read(tmp_path, tileset(*tiles, image=""), layer([4] * 12)).sources[1:] == (tmp_path / "sheet.png",)
    assert "gone.png" in refusal(write_map(tmp_path, tileset(*tiles, image=""), layer([9] * 12)))


def test_a_copy_of_a_shipped_map_finds_the_shipped_tileset(tmp_path):
    path = write_map(tmp_path, external("../../sprites/tiles/countryside.tsx"), layer())
    assert data_folder() / "sprites/tiles/countryside.png" in read_map(path, within=[tmp_path]).sources


def test_missing_files_are_reported_together_and_once_each(tmp_path):
    users = objects(tag("object", template="d.tx"), tag("object", template="d.tx"), tag("object", gid=1))
    picture = tag("imagelayer", tag("image", source="c.png"))
    path = write_map(tmp_path, external("a.tsx"), tileset(image="b.png", firstgid=9), layer(), picture, users)
    lines = refusal(path).splitlines()
    assert len(lines) == 4
    assert all(
        f"{name}: the file is missing" in line
        for name, line in zip(["a.tsx", "b.png", "c.png", "d.tx"], lines, strict=True)
    )


@pytest.mark.parametrize("stray", ["tiles/ground.tsx", "tiles/ground.png", "units/lord.tx"])
@posix_only
def test_a_confined_map_reads_nothing_outside_its_folder(tmp_path, stray):
    campaign = shutil.copytree(SAVED_FORMS, tmp_path / "campaign")
    (campaign / stray).rename(tmp_path / "stray")
    (campaign / stray).symlink_to(tmp_path / "stray")
    assert len(read_map(campaign / "templates.tmx").objects) == 3
    message = refusal(campaign / "templates.tmx", within=[campaign])
    assert f"{campaign / stray}: the file is outside" in message
    assert "Copy it" in message
