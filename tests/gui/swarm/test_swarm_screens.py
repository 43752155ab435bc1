import numpy as np
import pytest

from srpg.files.scores import best_scores
from srpg.gui.swarm import common
from srpg.gui.swarm.leading import SCORE_NAME
from srpg.gui.swarm.lobby import Lobby
from srpg.gui.swarm.result import Result
from srpg.gui.swarm.run import Run
from srpg.paint.assets import Assets
from srpg.paint.colours import PALETTES
from srpg.swarm.arrivals import LED_BANNER, raise_swarm
from srpg.swarm.settings import Settings
from tests.player import Player
from tests.reading import words_on
from tests.swarms import STILL, field


def start(home, choice, settings=None, **options):
    player = Player(home, **options)
    player.app.push(Lobby(player.app, settings, seed=3))
    return player.choose(choice), player.app.top


def test_every_screen_is_reached_from_the_war_room_and_fits_with_large_text(tmp_path):
    player = Player(tmp_path, large_text=True)
    for label in ("War Room", "Swarm", "Watch", "Mind", "Settings", "Done", "Menu", "Leave", "Lead a band", "Menu",
                  "Disband", "Lead again", "Menu", "Help"):  # fmt: skip
        layout = player.choose(label).wait(0.01, drawing=True).wait(0.2).app.layout
        assert all(spot.rect.kept_within(layout.bounds) == spot.rect for spot in layout.spots), label
    assert player.app.assets.faults == []


def test_pause_step_and_speed(tmp_path):
    player, screen = start(tmp_path, "Watch")
    player.choose("Pause")
    paused_at = screen.world.tick
    player.wait(0.5).choose("Step")
    assert screen.world.tick == paused_at + 1
    player.choose("1×").press("ENTER", settle=False).wait(0.5)
    assert screen.world.tick - paused_at == pytest.approx(61, abs=1)


def test_a_frame_between_ticks_shows_the_swarm_between_its_places():
    run = Run(field((500 + 500j, 1, STILL)))
    run.world.swarms.goal[0] = 1500 + 500j
    run.advance(0.25)
    before = run.world.swarms.centre[0]
    run.advance(0.5 / 60)
    assert run.centre_of(0) == pytest.approx((before + run.world.swarms.centre[0]) / 2)


def test_the_camera_follows_a_clicked_swarm_until_the_minimap_is_used(tmp_path):
    player, screen = start(tmp_path, "Watch")
    player.choose("Pause")
    camera, swarms = screen.camera, screen.world.swarms
    row = np.abs(swarms.centre - (990 + 990j)).argmin()
    camera.jump_to(pixel := screen.common.pixel(swarms.centre[row]))
    player.app.input.mouse_press(camera.to_window(pixel))
    camera.pan(150, 0)
    player.wait(1)
    assert screen.chosen == swarms.id[row]
    assert camera.to_window(pixel) == pytest.approx(camera.view.centre, abs=12)
    player.choose("Minimap").wait(0.5)
    assert screen.common.place(camera.to_field(camera.view.centre)) == pytest.approx(990 + 990j, abs=40)


def test_settings_change_a_running_world_by_hand_or_from_a_file(tmp_path):
    player, screen = start(tmp_path, "Watch")
    world = screen.world
    player.press("I", "DOWN", "RIGHT").wait(0.1)
    assert world.settings == Settings(swarms=16)
    (tmp_path / "swarm.toml").write_text("sight = 200")
    player.choose("Load file").wait(0.1)
    (tmp_path / "bad.toml").write_text("sight = 2")
    player.app.drop(tmp_path / "bad.toml")
    player.choose("Done")
    assert screen.world is world
    assert world.settings == Settings(sight=200)


def test_a_led_swarm_waits_then_follows_the_mouse_and_gathers_at_a_beacon(tmp_path):
    player, screen = start(tmp_path, "Lead a band", Settings(swarms=1, beacons=0))
    world = screen.world
    world.beacons = np.array([1300 + 900j])
    player.wait(0.3)
    assert world.tick == 0
    player.app.input.mouse_press((500, 300))
    for _ in range(32):
        player.app.input.mouse_move(screen.camera.to_window(screen.common.pixel(1300 + 900j)))
        player.wait(0.1)
    assert screen.feats.beacons == 1
    assert world.swarms.size[0] > 14
    player.choose("Menu", "Disband")
    assert best_scores(tmp_path) == {}


def test_the_keys_steer_and_the_best_score_is_kept_when_the_band_falls(tmp_path):
    player, screen = start(tmp_path, "Lead a band")
    player.app.input.mouse_move(None)
    player.app.input.key_down("LEFT")
    player.wait(1.2).app.input.key_up("LEFT")
    assert screen.world.swarms.centre[0].real < 800
    members = screen.world.members
    members.hp[members.swarm == 0] = 1
    for corner in (1, 1j, -1, -1j):
        raise_swarm(screen.world, screen.world.swarms.centre[0] + 130 * corner, 30, 3)
    while player.app.top is screen and screen.world.tick < 900:
        player.wait(0.1)
    assert isinstance(player.app.top, Result)
    assert best_scores(tmp_path) == {SCORE_NAME: screen.feats.score}
    assert player.screenshot().size == player.app.size


def test_the_usual_common_is_not_painted_as_the_field_opens(monkeypatch):
    monkeypatch.delattr(common, "painted")
    usual = common.Common(Settings().size)
    assert usual.region(usual.walled).size == usual.walled[2:]
    assert usual.layout.pixel_size == Assets().image("swarm/common").size


@pytest.mark.parametrize("name", ["red-green", "blue-yellow"])
def test_under_a_palette_for_colour_blindness_no_stranger_has_the_players_hue(tmp_path, name):
    player, screen = start(tmp_path, "Watch")
    player.app.change_settings(palette=name)
    assert screen.looks.tones(LED_BANNER) == PALETTES[name].player
    for red, green, blue in (screen.looks.tones(banner)[2] for banner in range(LED_BANNER + 1, 40)):
        assert red > max(green, blue) or max(red, green, blue) - min(red, green, blue) < 30  # warm, or grey


def test_the_minds_lines_and_a_leaders_marks_are_explained(tmp_path):
    player, _ = start(tmp_path, "Watch")
    assert {"Would flee", "Would hover", "Would engage"} <= set(words_on(player.choose("Mind")))
    assert any("beacons" in line for line in words_on(player.choose("Menu", "Leave", "Lead a band")))
