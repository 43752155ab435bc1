"""What passes between the game and a bot's process, a line of JSON at a time.

The game sends a `Briefing`, then one view for each move. The process has one pipe for all its output, in which a
`Message` is set apart from whatever else is written there by a leading `MARK`.
"""

from typing import Literal

from msgspec import Struct

MARK = b"\x1e"
LONGEST_TEXT = 500
PRINTS_A_MOVE = 20


class Limits(Struct, frozen=True):
    """Seconds are of CPU time, so that a busy machine does not count against a bot."""

    move_seconds: float = 1.0
    start_seconds: float = 5.0
    patience: float = 6.0  # how many times as long it may take by the clock
    memory: int = 2**30


class Briefing(Struct, frozen=True):
    folder: str
    main: str
    seed: int
    limits: Limits
    view_type: str  # as `module:name`


class Message(Struct, frozen=True, array_like=True):
    """`answer`, `nonsense` and `error` end a move. After `late` or `exit` the process is of no more use."""

    kind: Literal["ready", "print", "answer", "nonsense", "error", "late", "exit"]
    text: str = ""
    file: str = ""
    line: int = 0
