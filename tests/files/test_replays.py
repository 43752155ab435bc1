import gzip
import tracemalloc
from datetime import UTC, datetime

import pytest

from benchmarks.verify import failures_across_processes
from srpg.core import limits
from srpg.core.errors import FileError
from srpg.files import recording
from srpg.files.replays import ReplayFolder, read_replay, write_replay
from srpg.files.saves import Save, SaveFolder
from tests.recordings import edit, history_of, mark_as_older_rules, played, recording_of


@pytest.fixture
def folder(tmp_path):
    return ReplayFolder(tmp_path / "home")


@pytest.fixture
def path(tmp_path):
    history = history_of("L . b . b", "move 0,0 1,0", "attack 1,0 2,0", "end")
    write_replay(tmp_path / "a.replay", recording_of(history))
    return tmp_path / "a.replay"


def refusal(path):
    with pytest.raises(FileError) as caught:
        read_replay(path)
    return str(caught.value).removeprefix(f"{path}: ")


def test_replays_are_listed_newest_first_beside_the_faults_of_others(folder):
    won = history_of("L b", "attack 0,0 1,0", L={"power": 99, "skill": 99})
    folder.store(recording_of(won, "../Ford", date=datetime(2001, 1, 1, tzinfo=UTC)))
    folder.store(recording_of(played(), "Pass"))
    (folder.path / "junk.replay").write_text("junk")
    (newer, older), (fault,) = folder.list()
    assert (newer.title, newer.result, newer.turns) == ("Pass", None, played().state.turn)
    assert (older.title, older.result.winner, older.turns, older.date.year) == ("../Ford", "player", 1, 2001)
    assert fault.file.endswith("junk.replay")


def test_storing_never_replaces_a_replay(folder):
    battle = recording_of(played())
    assert folder.store(battle) != folder.store(battle)


def test_a_replay_is_renamed_exported_deleted_and_imported_once(folder, tmp_path):
    path, outside = folder.store(recording_of(played())), tmp_path / "out" / "best.replay"
    folder.rename(path, "竜/..")
    folder.export(path, outside)
    folder.delete(path)
    assert folder.list() == ([], [])
    assert folder.import_file(outside) == folder.import_file(outside)
    (header,), _ = folder.list()
    assert (header.title, read_replay(header.path).history.state) == ("竜/..", played().state)


def test_the_folder_changes_nothing_outside_itself_and_imports_nothing_bad(folder, path):
    data = path.read_bytes()
    for attempt in (folder.delete, lambda path: folder.rename(path, "x")):
        with pytest.raises(FileError, match="Choose one from the list"):
            attempt(path)
    assert path.read_bytes() == data
    path.write_bytes(data[:-9])
    with pytest.raises(FileError):
        folder.import_file(path)
    assert folder.list() == ([], [])


@pytest.mark.parametrize(
    ("change", "place"),
    [
        (lambda battle: battle["actions"][1]["events"][1].update(damage=77), "action 2 (attack 1,0 2,0), step 2"),
        (lambda battle: battle["actions"][0].update(command="wait 0,0"), "action 1 (wait 0,0), step 1"),
        (lambda battle: battle["first"]["units"][0]["stats"].update(power=50), "action 2 (attack 1,0 2,0), step 2"),
        (lambda battle: battle["first"]["units"][2].update(hp=1), "the present state"),
        (lambda battle: battle["actions"].pop(), "the present state"),
        (lambda battle: battle["actions"][2].update(events=[]), "action 3"),
        (lambda battle: battle["actions"][2].update(command="end" + " " * 10**5), "action 3"),
        (lambda battle: battle["actions"][2].update(seat="enemy", rules=0), "action 3 (end)"),
        (lambda battle: battle["first"]["units"][0].update(job="dragon"), "the first state"),
        (lambda battle: battle["art"].update(strips=[]), "art"),
        (lambda battle: battle["assets"].update({"../../a.png": ""}), "assets"),
    ],
)
def test_an_edited_replay_is_refused_at_the_first_place_that_shows_it(path, change, place):
    edit(path, lambda document: change(document["battle"]))
    assert refusal(path).startswith(f"{place}: this replay is damaged, cut short or edited")


def test_an_edited_result_is_refused(path):
    edit(path, lambda document: document.update(result={"winner": "player", "reason": "I say so"}))
    assert refusal(path).startswith("the result:")


def test_a_replay_from_older_rules_plays_its_events_and_says_so(path):
    edit(path, mark_as_older_rules)
    edit(path, lambda document: document["battle"]["actions"][1]["events"][1].update(damage=77))
    replay = read_replay(path)
    assert replay.history.steps_of(1)[1][0].damage == 77
    assert replay.notice.startswith("The record of this battle was made under older rules")


def test_a_replay_cut_anywhere_is_refused(path):
    packed = path.read_bytes()
    for whole in (packed, gzip.decompress(packed).strip()):
        for length in (0, 1, 2, 9, 100, len(whole) // 2, len(whole) - 1):
            path.write_bytes(whole[:length])
            assert "damaged, cut short or edited" in refusal(path)


def test_other_files_are_told_apart(path, tmp_path):
    assert "not an srpg replay" in refusal(SaveFolder(tmp_path).write(Save(), "mine"))
    edit(path, lambda document: document["battle"].update(game="chess"))
    assert "'chess', which this release does not have" in refusal(path)
    edit(path, lambda document: document.update(version=99))
    assert "later release" in refusal(path)
    path.write_bytes(b'{"a":' + b"[" * 100_000)
    assert "nested too deeply" in refusal(path)


def test_a_bomb_is_refused_before_the_memory_is_taken(path):
    path.write_bytes(gzip.compress(b" " * 2**20) * 1000)
    tracemalloc.start()
    message, (_, peak) = refusal(path), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "the limit is 256 MB once inflated" in message
    assert peak < 20 * 2**20


def test_oversized_replays_are_refused(path, monkeypatch):
    monkeypatch.setattr(recording, "MOST_EFFORT", 20)
    assert "too long for its size" in refusal(path)
    edit(path, lambda document: document["battle"]["start"].update(events=[{"event": "SceneEnded"}] * 30_000))
    assert "too much happens in it" in refusal(path)
    path.write_bytes(gzip.compress(b"[" + b"0," * 5_000_000 + b"0]", 1))
    assert "the limit is 4,000,000 values" in refusal(path)
    with path.open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "the limit is 32 MB" in refusal(path)


def test_games_on_shipped_levels_verify_in_a_process_with_another_hash_seed(tmp_path):
    assert failures_across_processes(tmp_path, range(3)) == []
