"""Every message, as one JSON object in a text frame. Any change that an older release would misread raises VERSION."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from srpg.core import limits
from srpg.core.map_art import MapArt
from srpg.files.envelope import Count, Name
from srpg.net.changes import Change

VERSION = 1
USUAL_PORT = 7347
EXPELLED = 1008
"""The websocket close code after a refusal that trying again will not mend."""

LONGEST_GUEST_MESSAGE = 16 * 2**10
LONGEST_GUEST_FRAME = 64 * 2**10
"""A longer one is not even read: it ends its connection."""
LONGEST_HOST_MESSAGE = limits.FILE_BYTES * 3 // 2
"""Room for the largest replay in base64."""
LONGEST_CHAT = 300
LONGEST_NICKNAME = 24
MOST_SEATS = 16
MOST_STEPS = 8_000

Motion = Literal["pause", "resume", "slow", "normal", "fast"]
Cause = Literal["version", "code", "full", "replaced", "malformed", "oversized", "flood", "turn", "illegal", "vote"]

_Text = Annotated[str, Meta(max_length=2_000)]
_Token = Annotated[str, Meta(max_length=64)]
_Seats = Annotated[tuple[Name, ...], Meta(max_length=MOST_SEATS)]
_Seconds = Annotated[float, Meta(ge=0, le=10**6)]


class Message(Struct, frozen=True, omit_defaults=True, tag_field="type", tag=str.lower):
    pass


class Greeting(Struct):
    """What the first message holds in every version, so that any two releases can tell that they differ."""

    version: Count


class Hello(Message, frozen=True):
    version: Count
    rules: dict[Name, Count]  # the version of each game that the guest has
    key: Annotated[str, Meta(min_length=16, max_length=64)]  # a secret of the guest's, to which its seat is bound
    name: Annotated[str, Meta(max_length=LONGEST_NICKNAME)] = ""
    code: _Token = ""
    spectate: bool = False
    match: _Token = ""  # when reconnecting: the match whose art it has


class Play(Message, frozen=True):
    command: _Text
    turn: Count  # so that a command that was held up is not taken for the next turn's


class Say(Message, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_CHAT)]


class Vote(Message, frozen=True):
    """Agreeing to a motion that is not open proposes it."""

    motion: Motion
    agree: bool


class Typing(Message, frozen=True):
    pass


class Resign(Message, frozen=True):
    pass


class Thanks(Message, frozen=True):
    """The replay has arrived."""


class Echo(Message, frozen=True):
    """The host sends it back, behind its answers to everything before."""


class Setting(Struct, frozen=True):
    art: MapArt
    assets: dict[str, bytes]
    first_view: Raw  # as the game was set up, which is what the art shows


class Welcome(Message, frozen=True):
    match: _Token
    game: Name
    title: Name
    seat: Name  # empty for a spectator
    viewpoint: Name  # whose view is sent; empty if none is
    turn: Count
    to_act: _Seats
    view: Raw
    setting: Setting | None = None


class Step(Struct, frozen=True, array_like=True):
    event: Raw
    changes: tuple[Change, ...]


class Steps(Message, frozen=True):
    steps: Annotated[tuple[Step, ...], Meta(max_length=MOST_STEPS)]
    turn: Count
    to_act: _Seats
    yours: bool = False  # it answers the guest's own `play`


class Player(Struct, frozen=True, omit_defaults=True):
    seat: Name
    name: Name = ""  # empty while the seat is open
    present: bool = False
    seconds: _Seconds | None = None  # while its clock counts
    rate: _Seconds = 0  # at which they run down
    agrees: bool = False


class Status(Message, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(max_length=MOST_SEATS)] = ()
    spectators: Count = 0
    started: bool = False
    paused: bool = False
    clock: _Seconds = 0  # for a turn; 0 if there is no clock
    speed: Motion = "normal"
    motion: Motion | None = None


class Said(Message, frozen=True):
    """With no name, the match itself speaks."""

    text: _Text
    name: Name = ""
    seat: Name = ""


class Refused(Message, frozen=True):
    cause: Cause
    text: _Text
    yours: bool = False  # it answers the guest's own `play`


class Over(Message, frozen=True):
    winner: Name
    reason: _Text
    replay: bytes  # empty if it is past the limits


FromGuest = Hello | Play | Say | Vote | Typing | Resign | Thanks | Echo
FromHost = Welcome | Steps | Status | Said | Refused | Over | Echo

GREETINGS = msgspec.json.Decoder(Greeting)
FROM_GUEST: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)
FROM_HOST: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)
UNREADABLE = (ValueError, msgspec.DecodeError, RecursionError)


class Refusal(Exception):
    """Raised in the host, and sent as `Refused`."""

    def __init__(self, cause: Cause, text: str) -> None:
        super().__init__(text)
        self.cause = cause
