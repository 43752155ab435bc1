import pytest

from tests.player import Player
from tests.recordings import edit, mark_as_older_rules


@pytest.fixture
def player(tmp_path):
    return Player(tmp_path, animations="off", warn_before_ending=False).start("L . . . . . . . . . . . . . . b")


def save(player, name=""):
    player.choose("Menu", "Save", "New save").app.top.type(name)
    return player.choose("Save")


def named(player):
    return {header.name: header for header in player.app.saves.list()[0] if header.name}


def load(player, name):
    player.app.go_home()
    return player.choose("Load", name)


def test_a_mouse_alone_saves_twice_without_overwriting(player):
    assert set(named(save(save(player)))) == {"Scenario, turn 1", "Scenario, turn 1 (2)"}


def test_a_name_in_any_script_comes_back_with_its_history_and_charges(player):
    player.press("T").battle.sitting.rewind(len(player.commands))
    state, commands = player.state, player.commands
    header = named(save(player, "../橋 мост"))["../橋 мост"]
    assert (header.turn, bool(header.thumbnail), header.seconds > 0) == (2, True, True)
    load(player.press("T"), "../橋 мост")
    assert (player.state, player.commands, player.battle.sitting.rewinds) == (state, commands, 2)


def test_overwriting_and_deleting_ask_first(player):
    save(player, "Mine").press("T")
    save(player, "Mine").choose("Keep it")
    assert named(player)["Mine"].turn == 1
    assert named(player.choose("Mine", "Overwrite"))["Mine"].turn == 2
    assert named(player.choose("Menu", "Save", "Delete", "Keep it"))
    assert not named(player.choose("Delete", "Delete"))


def test_damaged_and_too_new_saves_are_named_and_left_alone(player):
    later = named(save(save(player, "Good"), "Later"))["Later"].path
    edit(later, lambda document: document.update(version=99))
    (bad := later.with_name("bad.save")).write_text("{")
    before = later.read_bytes(), bad.read_bytes()
    player.choose("Menu", "Load")
    assert {"Good", later.name, "bad.save"} <= set(player.labels)
    player.choose("bad.save", "Close", "Back")
    save(player, "Later")
    assert (later.read_bytes(), bad.read_bytes()) == before
    assert "left alone" in player.app.notices.texts[-1]


@pytest.mark.parametrize("seats", [{"enemy": "mine.py:Agent"}, {"nobody": "person"}])
def test_a_save_may_seat_only_built_in_agents(player, seats):
    edit(named(save(player, "Odd"))["Odd"].path, lambda document: document.update(seats=seats))
    assert len(load(player, "Odd").app.screens) == 1
    assert "cannot be played" in player.app.notices.texts[-1]


def test_a_save_from_older_rules_opens(player):
    edit(named(save(player.press("T"), "Old"))["Old"].path, mark_as_older_rules)
    assert load(player, "Old").press("T").state.turn == 3


@pytest.mark.parametrize("choices", [("Load", "Start"), ("Restart", "Restart")])
def test_loading_or_restarting_in_the_enemy_phase_cancels_it(player, choices):
    save(player, "Start").press("T", "M", settle=False)
    assert player.state.phase == "enemy"
    assert player.choose(*choices).wait(2).commands == []


def test_a_game_that_is_killed_in_the_enemy_phase_continues(player, tmp_path):
    player.press("T", settle=False).battle.sitting.autosaver.flush()
    revived = Player(tmp_path).choose("Continue")
    assert (revived.commands[0], revived.state.turn) == ("end", 2)
