"""The best score in an endless battle on each map."""

from pathlib import Path
from typing import Literal

import msgspec

from srpg.core.errors import Fault, FileError
from srpg.files.atomic import write_atomically
from srpg.files.envelope import Count
from srpg.files.reading import read_text

FILE_NAME = "scores.json"


class _Scores(msgspec.Struct):
    version: Literal[1]
    best: dict[str, Count]


def best_scores(home: Path) -> dict[str, int]:
    """By the map's title. Raises FileError if the file cannot be read, and leaves it as it is."""
    path = home / FILE_NAME
    try:
        return msgspec.json.decode(read_text(path), type=_Scores).best if path.exists() else {}
    except (msgspec.MsgspecError, RecursionError) as error:
        raise FileError(Fault(str(path), "", str(error), "Delete the file to start the scores afresh.")) from None


def record_score(home: Path, title: str, score: int) -> int:
    """Keep the score if it is the best yet, and return the best before it."""
    best = best_scores(home)
    if score > best.get(title, 0):
        write_atomically(home / FILE_NAME, msgspec.json.encode(_Scores(1, best | {title: score})) + b"\n")
    return best.get(title, 0)
