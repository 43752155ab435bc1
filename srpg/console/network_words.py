"""A network match in words, and the verbs that it adds. The terminal and the window share these."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from srpg.console.answer import Answer, Line, Span, in_columns
from srpg.console.dialect import Dialect, Verb
from srpg.core.errors import MalformedCommand, SrpgError
from srpg.net import protocol as wire
from srpg.net.addresses import is_loopback
from srpg.net.guest import Guest
from srpg.net.hosting import Hosting
from srpg.net.turn_clock import SPEEDS

VEILED = "This match has secrets, so spectators see it only as a replay, when it is over."
RECONNECTING = "The connection is cut. Trying again..."


def invitation(hosting: Hosting) -> str:
    """What a guest types."""
    return f"srpg join {hosting.public_address}" + (f" --code {hosting.code}" if hosting.code else "")


def reach_of(hosting: Hosting) -> str:
    if is_loopback(hosting.address.host):
        return "Only this machine can join."
    return "Anyone with the code can join, by this machine's name or IP address."


def veiled(dialect: Dialect[Any]) -> Dialect[Any]:
    """For a spectator who is sent no view."""
    return replace(dialect, draw=lambda _view, _marks: [[Span(VEILED)]], legal_commands=lambda _view: (), verbs=())


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def speech(said: wire.Said) -> Line:
    """A person's line always starts with a name and a seat, so it cannot pass for the match's own."""
    if not said.name:
        return [Span(f"* {said.text}", "muted")]
    return [Span(f"<{said.name}, {said.seat or 'watching'}> ", "heading"), Span(said.text)]


def presence(player: wire.Player) -> str:
    return "open" if not player.name else "here" if player.present else "dropped"


def say(guest: Guest, text: str) -> None:
    if not 0 < len(text) <= wire.LONGEST_CHAT:
        raise MalformedCommand(f"Write: say TEXT, with at most {wire.LONGEST_CHAT} characters.")
    guest.send(wire.Say(text))


def network_verbs(guest: Guest) -> list[Verb[Any]]:
    def doing(deed: Callable[[str], object]) -> Callable[[object, str], Answer]:
        def run(_view: object, rest: str) -> Answer:
            deed(rest)
            return Answer()

        return run

    def change_speed(word: str) -> None:
        if (motion := next((speed for speed in SPEEDS if speed == word.lower()), None)) is None:
            raise MalformedCommand(f"Write: speed {'|'.join(SPEEDS)}")
        guest.send(wire.Vote(motion, agree=True))

    def answer(*, agree: bool) -> None:
        if guest.status.motion is None:
            raise SrpgError("No vote is open.")
        guest.send(wire.Vote(guest.status.motion, agree))

    return [
        Verb("say TEXT", "Chat.", doing(lambda text: say(guest, text))),
        Verb("who", "List the players and their clocks.", lambda _view, _rest: _players(guest)),
        Verb("pause", "Propose a pause.", doing(lambda _: guest.send(wire.Vote("pause", agree=True)))),
        Verb("resume", "Propose to go on.", doing(lambda _: guest.send(wire.Vote("resume", agree=True)))),
        Verb(f"speed {'|'.join(SPEEDS)}", "Propose a speed for the clock.", doing(change_speed), lambda _view: SPEEDS),
        Verb("yes", "Vote for the open motion.", doing(lambda _: answer(agree=True))),
        Verb("no", "Vote against it.", doing(lambda _: answer(agree=False))),
        Verb("resign", "Give the match up.", doing(lambda _: guest.send(wire.Resign()))),
    ]


def _players(guest: Guest) -> Answer:
    status, rows = guest.status, []
    for player in status.players:
        left = guest.seconds_left(player)
        notes = "to act" * (player.seat in guest.to_act), "" if left is None else minutes_and_seconds(left)
        rows.append([Span(player.seat, "heading"), *map(Span, (player.name, presence(player), *notes))])
    pace = " Paused." if status.paused else f" The clock's speed is {status.speed}." if status.clock else ""
    return Answer([*in_columns(rows), [Span(f"Spectators: {status.spectators}.{pace}", "muted")]])
