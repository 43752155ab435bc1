import shutil
from pathlib import Path

import pytest
from PIL import Image

from srpg.controls.settings import Settings
from srpg.files.settings import load_settings
from srpg.files.shipped import data_folder
from srpg.gui.app import App
from srpg.paint import assets
from srpg.paint.colours import PALETTES
from srpg.paint.text import text_image, text_width, wrapped
from tests.player import FRAME, Player

SAMPLE = Path(__file__).parent / "samples" / "settings-1.json"


def test_settings_persist(player):
    player.choose("Options", "Grid lines", "Music volume", "Animations")
    settings = App(player.app.home).settings
    assert (settings.grid, settings.music, settings.effects, settings.animations) == (True, 7, 8, "map")


def test_settings_of_version_1_open(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "settings.json")
    settings, fault = load_settings(tmp_path)
    assert (fault, settings.speed, settings.music, settings.action_of("F")) == (None, "fast", 3, "danger")


def test_settings_saved_by_notepad_open(tmp_path):
    (tmp_path / "settings.json").write_bytes(b'\xef\xbb\xbf{\r\n"music": "2"\r\n}\r\n')
    assert load_settings(tmp_path) == (Settings(music=2), None)


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"music": 99}', '{"speed": "warp"}', '{"version": 2}', "[" * 9999])
def test_damaged_settings_are_kept_aside_and_named(tmp_path, damage):
    (tmp_path / "settings.json").write_text(damage, encoding="utf-8")
    app = App(tmp_path)
    assert app.settings == Settings()
    assert (tmp_path / "settings.damaged-1.json").read_text(encoding="utf-8") == damage
    assert "settings.damaged-1.json" in app.notices.texts[0]


def test_a_missing_sprite_or_sound_is_named_and_play_goes_on(tmp_path, monkeypatch):
    data = tmp_path / "data"
    shutil.copytree(data_folder() / "sprites", data / "sprites", ignore=shutil.ignore_patterns("tiles", "effects"))
    monkeypatch.setattr(assets, "data_folder", lambda: data)
    player = Player(tmp_path / "home").start("L . b . . . . . . . . . b", L={"skill": 20})
    player.click((0, 0)).click((2, 0), settle=False).settle(drawing=True)
    named = {Path(fault.file).relative_to(data).as_posix() for fault in player.app.assets.faults}
    assert {"sprites/effects/hit.png", "sounds/effects/hit.wav"} <= named
    assert player.state.turn == 2


def test_a_campaigns_sprite_replaces_ours(tmp_path):
    (tmp_path / "sprites" / "items").mkdir(parents=True)
    Image.new("RGBA", (16, 16), "red").save(tmp_path / "sprites" / "items" / "gem.png")
    assert assets.Assets([tmp_path]).image("items/gem").getcolors() == [(256, (255, 0, 0, 255))]


@pytest.mark.parametrize("palette", PALETTES)
def test_each_palette_colours_the_foe(player, palette):
    player.start("L . . b").app.change_settings(palette=palette)
    shown = {colour for _, colour in player.wait(0.5).screenshot().getcolors(1 << 20)}
    assert PALETTES[palette].enemy[2] in shown


def test_a_critical_neither_flashes_nor_shakes_for_those_who_ask(player):
    def brightest_and_shaken(allowed):
        player.app.change_settings(flashes=allowed, shake=allowed)
        player.start("L b", L={"items": ["killer sword"], "skill": 200}, b={"hp": 60}).click((0, 0))
        player.click((1, 0), settle=False)
        theatre, light, shaken = player.battle.theatre, 0, False
        while not theatre.stage.popups:
            player.wait(FRAME)
        for _ in range(5):
            light = max(light, player.battle.scenery().image.convert("L").resize((1, 1), Image.BOX).getpixel((0, 0)))
            shaken |= any(theatre.stage.tremor)
            player.wait(FRAME)
        return light, shaken

    (flashing, shaken), (calm, still_shaken) = brightest_and_shaken(True), brightest_and_shaken(False)
    assert (shaken, still_shaken) == (True, False)
    assert calm < flashing - 30


@pytest.mark.parametrize(
    ("size", "large", "scale"), [((1280, 720), False, 2), ((1280, 720), True, 3), ((1921, 1083), False, 3)]
)
def test_the_mouse_finds_its_tile_at_any_size_and_zoom(player, size, large, scale):
    player.start("L . . .\n. . . b").app.change_settings(large_text=large)
    player.app.resize(size)
    player.app.input.mouse_scroll(-2)
    assert player.app.scale == scale
    assert player.hover((2, 1)).battle.lookout.cursor == (2, 1)
    assert player.screenshot().size == size


def test_names_in_other_scripts_show_as_themselves():
    pictures = [text_image(name).tobytes() for name in ("Ольга", "Игорь", "Ωμέγα", "?????")]
    assert len(set(pictures)) == 4


def test_wrapping_loses_nothing_even_with_no_spaces():
    text = "C:/a/very/long/path/with/no/spaces/in/it/at/all.tmx then words"
    lines = wrapped(text, 60)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(text_width, lines)) <= 60
