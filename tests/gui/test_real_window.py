"""The real program, in a real window."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageGrab

from srpg.files.replays import read_replay
from srpg.gui.menus.opening import open_level
from tests.player import Player

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool: apt install xvfb xdotool"
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")

LEVEL = """. . . . . .
. . . . . .

player lord 0,0 power=30 skill=30
brigand 4,0
"""


def srpg(*arguments, **environment):
    kept = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")}
    command = [sys.executable, "-m", "srpg", *map(str, arguments)]
    return subprocess.Popen(command, env=kept | environment, stderr=subprocess.PIPE, text=True)


@pytest.fixture(scope="module")
def display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
        text=True,
    )
    yield f":{server.stdout.readline().strip()}"
    server.terminate()
    server.wait()


def eventually(condition, attempt=lambda: None):
    for _ in range(240):
        if condition():
            return
        attempt()
        time.sleep(0.25)
    raise AssertionError("it never happened")


@needs_x
def test_a_battle_is_won_in_the_real_window(display, tmp_path):
    level, replay = tmp_path / "duel.txt", tmp_path / "duel.replay"
    level.write_text(LEVEL, encoding="utf-8")
    twin = Player(tmp_path / "twin")
    open_level(twin.app, level)
    lord, foe = map(twin.battle.theatre.camera.point_of, ((0, 0), (4, 0)))

    def xdotool(*arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=os.environ | {"DISPLAY": display}, text=True, timeout=60)

    def attack():
        xdotool("mousemove", "--window", window, *lord, "click", 1)
        xdotool("mousemove", "--window", window, *foe, "click", 1)

    game = srpg("play", level, "--record", replay, DISPLAY=display, SRPG_HOME=str(tmp_path / "home"))
    try:
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "^srpg").split()[0]
        assert "1280x720" in xdotool("getwindowgeometry", window)
        eventually(lambda: len(ImageGrab.grab(xdisplay=display).getcolors(1 << 20)) > 20)
        eventually(replay.exists, attack)
    finally:
        game.terminate()
    assert "Traceback" not in game.communicate()[1]
    assert read_replay(replay).history.state.outcome.winner == "player"


def refusal(game):
    message = game.communicate(timeout=60)[1]
    assert game.returncode == 1
    assert "Traceback" not in message
    return message


@on_linux
def test_no_display_gets_a_remedy():
    assert "DISPLAY" in refusal(srpg())


@needs_x
def test_too_old_an_opengl_gets_a_remedy(display):
    assert "OpenGL 3.3" in refusal(srpg(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1"))


def test_a_missing_or_malformed_level_is_named_before_any_window_opens(tmp_path):
    (tmp_path / "cut.tmx").write_text("<map ")
    assert "cut.tmx" in refusal(srpg("play", tmp_path / "cut.tmx"))
    assert "Did you mean 'ford'?" in refusal(srpg("play", "frod"))
