from srpg.files.replays import read_replay
from srpg.files.saves import SaveFolder
from srpg.gui.crash import report_crash


def test_a_crash_keeps_the_autosave_and_writes_a_report_with_the_replay(player):
    commands = player.start("L K . . . . . . . . . b").click((1, 0), (3, 0)).choose("Wait").commands
    message = str(report_crash(player.app, ZeroDivisionError("a bug")))
    (folder,) = (player.app.home / "crashes").iterdir()
    assert str(folder) in message
    assert "ZeroDivisionError: a bug" in (folder / "report.txt").read_text(encoding="utf-8")
    saves = SaveFolder(player.app.home)
    for recording in (read_replay(folder / "battle.replay"), saves.load(saves.latest().path).battle):
        assert [action.command for action in recording.history.actions] == commands != []
