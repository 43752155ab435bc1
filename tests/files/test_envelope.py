import pytest

from srpg.core.errors import FileError
from srpg.files import envelope
from srpg.files.replays import read_replay
from srpg.files.saves import Save, SaveFolder, load_save
from srpg.files.stored_games import GAMES
from tests.files.remake_samples import sample_path
from tests.recordings import edit, play_on


@pytest.mark.parametrize("version", range(1, envelope.VERSION + 1))
@pytest.mark.parametrize("game", GAMES)
def test_the_samples_of_every_version_open_and_can_be_played_on(game, version):
    """If this fails, players' files no longer open: see tests/files/remake_samples.py."""
    save, replay = load_save(sample_path(game, version, ".save")), read_replay(sample_path(game, version, ".replay"))
    assert (save.name, save.rewinds, save.notice, len(replay.history.actions)) == ("Sample", 2, "", 120)
    assert replay.history.state == save.battle.history.state
    assert len(play_on(replay.history.fork(60), 1).actions) == 61


@pytest.fixture
def two_versions_old(tmp_path, monkeypatch):
    path, version = SaveFolder(tmp_path).write(Save(), "mine"), envelope.VERSION
    edit(path, lambda document: document.update(hours=2))
    monkeypatch.setattr(envelope, "VERSION", version + 2)
    monkeypatch.setitem(envelope.MIGRATIONS, version, lambda old: old.update(minutes=60 * old.pop("hours")))
    monkeypatch.setitem(envelope.MIGRATIONS, version + 1, lambda old: old.update(seconds=60 * old.pop("minutes")))
    return path


def test_an_old_file_passes_through_each_migration_in_turn_and_is_not_rewritten(two_versions_old, tmp_path):
    before = two_versions_old.read_bytes()
    assert load_save(two_versions_old).seconds == SaveFolder(tmp_path).latest().seconds == 7200
    assert two_versions_old.read_bytes() == before


@pytest.mark.parametrize("change", [lambda old: old.pop("hours"), lambda old: old.update(version=0)])
def test_an_old_file_that_cannot_be_migrated_gets_a_message(two_versions_old, change):
    edit(two_versions_old, change)
    with pytest.raises(FileError, match="not laid out as version"):
        load_save(two_versions_old)
