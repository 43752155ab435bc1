from srpg.gui.battle.command_line import CommandLine

FIELD = "L . . . . . . . . . . . b\n. . . . . . . . . . . . ."


def test_typed_commands_play_while_the_line_stays_open(player):
    player.start(FIELD).press("SLASH").enter("move 0,0 1,0", "wait 1,0", "end").wait(15)
    assert (player.commands[:3], player.state.turn) == (["move 0,0 1,0", "wait 1,0", "end"], 2)
    assert isinstance(player.app.top, CommandLine)
    assert player.press("ESCAPE").app.top is player.battle


def test_it_is_in_the_menu_and_says_what_is_wrong(player):
    player.start(FIELD).choose("Menu", "Command line").enter("wiat 0,0", "wait 5,0")
    assert "Did you mean 'wait'?" in player.app.top.transcript.texts[1]
    assert player.app.top.transcript.texts[3] == "wait 5,0: nobody stands at 5,0"
    assert player.commands == []


def test_tab_completes_a_click_gives_a_tile_and_up_recalls(player):
    line = player.start(FIELD).press("SLASH").app.top
    line.type("mo")
    player.press("TAB", "TAB").click((2, 0))
    assert line.field.text == "move 0,0 2,0 "
    player.press("ENTER", "UP")
    assert player.commands == [line.field.text]


def test_a_range_is_marked_on_the_map_until_the_line_closes(player):
    player.start(FIELD).press("SLASH").enter("range 0,0", "help").screenshot()
    player.enter("range 0,0")
    assert (5, 0) in player.battle.display.tableau().marks.move
    assert player.press("ESCAPE").battle.display.typed_marks is None


def test_undo_spends_a_rewind_and_saves_load(player):
    player.start(FIELD, rewinds=1).press("SLASH").enter("move 0,0 1,0", "save here", "undo", "wait 0,0", "undo")
    assert player.commands == ["wait 0,0"]
    assert "No rewinds are left" in player.app.top.transcript.texts[-1]
    assert player.enter("load here").commands == ["move 0,0 1,0"]


def test_winning_by_a_typed_command_shows_the_result(player):
    player.start("L b", b={"hp": 1}, L={"skill": 99}).press("SLASH").enter("attack 0,0 1,0")
    assert player.settle().app.top.heading == "Victory"
