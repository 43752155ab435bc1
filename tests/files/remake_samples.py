"""Write the sample save and replay of the current format: `python -m tests.files.remake_samples`.

Remake them only while that version is unreleased. Afterwards, raise the version and add a migration.
"""

from pathlib import Path

from msgspec.structs import replace

from srpg.files.envelope import VERSION
from srpg.files.recording import RecordingEncoder
from srpg.files.replays import write_replay
from srpg.files.save_format import Save, encode_save
from srpg.match.history import History
from tests.recordings import PICTURE, played, recording_of

SAMPLES = Path(__file__).parent / "samples" / "formats"


def remake():
    # No rules have version 0, so the samples test the format alone, and outlive changes to the rules.
    history = played()
    start, *actions = (replace(action, rules=0) for action in (history.start, *history.actions))
    history = History.restore(history.game, history.first, start, actions)
    battle = recording_of(history, assets={"sprites/units/lord.png": PICTURE.png})
    save = Save(name="Sample", battle=battle, thumbnail=PICTURE.png, rewinds=2, seats={"player": "person"})
    write_replay(SAMPLES / f"{VERSION}.replay", battle)
    path = SAMPLES / f"{VERSION}.save"
    path.write_bytes(encode_save(path, save, RecordingEncoder()))


if __name__ == "__main__":
    remake()
