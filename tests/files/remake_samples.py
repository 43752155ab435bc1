"""Write whichever sample saves and replays of the current format are missing: `python -m tests.files.remake_samples`.

A released sample is never replaced. To change the format, raise its version and add a migration.
"""

from pathlib import Path

from msgspec.structs import replace

from srpg.catalog import GAMES
from srpg.files.envelope import VERSION
from srpg.files.recording import RecordingEncoder
from srpg.files.replays import write_replay
from srpg.files.save_format import Save, encode_save
from srpg.match.history import History
from tests.recordings import PICTURE, played, recording_of

SAMPLES = Path(__file__).parent / "samples" / "formats"


def sample_path(game, version, suffix):
    return SAMPLES / f"{game}-{version}{suffix}"


def _history_of(game):
    if game == "tactics":
        return played()
    entry = GAMES[game]
    history, agent = History(entry.game, entry.bout(1, ("one", "other")).first), entry.built_in["random"](1)
    while len(history.actions) < 120:
        seat = entry.game.to_act(history.state)[0]
        history.play(seat, agent.choose(entry.game.view(history.state, seat)))
    return history


def _write_samples(game):
    # No rules have version 0, so the samples test the format alone, and outlive changes to the rules.
    history = _history_of(game)
    start, *actions = (replace(action, rules=0) for action in (history.start, *history.actions))
    history = History.restore(history.game, history.first, start, actions)
    battle = recording_of(history, assets={"sprites/units/lord.png": PICTURE.png})
    save = Save(name="Sample", battle=battle, thumbnail=PICTURE.png, rewinds=2, seats={actions[0].seat: "person"})
    write_replay(sample_path(game, VERSION, ".replay"), battle)
    path = sample_path(game, VERSION, ".save")
    path.write_bytes(encode_save(path, save, RecordingEncoder()))


if __name__ == "__main__":
    for name in GAMES:
        if not sample_path(name, VERSION, ".save").exists():
            _write_samples(name)
