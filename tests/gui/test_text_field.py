from types import SimpleNamespace

import pytest

from srpg.gui.text_field import NamePrompt, TextField
from tests.player import Player


def test_typing_replaces_the_suggestion_and_keys_edit():
    field = TextField("Suggestion")
    field.type("aé\r橋")
    for key in ("LEFT", "BACKSPACE", "HOME", "DELETE"):
        field.key(key)
    field.type("x" * 100)
    assert field.text == "x" * 59 + "橋"


def test_letters_bound_to_actions_are_only_letters_and_the_opening_key_is_not_typed(tmp_path):
    player, names = Player(tmp_path), []
    player.app.push(prompt := NamePrompt(player.app, "Name", "Old", "Save", names.append))
    player.app.input.type("z")
    assert prompt.field.text == "Old"
    for letter in "zx":
        player.press(letter.upper()).app.input.type(letter)
    player.press("ENTER")
    assert names == ["zx"]


def test_a_held_key_edits_again_and_again_until_it_is_let_go(player):
    player.app.push(prompt := NamePrompt(player.app, "Name", "x" * 40, "Save", print))
    player.press("END").app.input.key_down("BACKSPACE")
    assert len(player.wait(0.2).app.top.field.text) == 39
    player.wait(0.6).app.input.key_up("BACKSPACE")
    left = prompt.field.text
    assert 25 < len(left) < 35
    assert player.wait(1).app.top.field.text == left


def test_all_can_be_selected_again():
    field = TextField("Old")
    for key in ("HOME", "CTRL+A"):
        field.key(key)
    field.type("New")
    assert field.text == "New"


def test_the_clipboard_is_pasted_as_one_line(player):
    module = pytest.importorskip("srpg.gui.window", reason="needs an OpenGL library", exc_type=ImportError)
    player.app.push(prompt := NamePrompt(player.app, "Name", "Old", "Save", print))
    window = SimpleNamespace(_app=player.wait(0.1).app, get_clipboard_text=lambda: " two\nlines\n")
    module.Window.on_key_press(window, module.key.V, module.key.MOD_ACCEL)
    assert prompt.field.text == "two lines"
