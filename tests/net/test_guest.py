"""A host is not trusted either."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from srpg.console.dialects import DIALECTS
from srpg.core.errors import SrpgError
from srpg.match.history import History
from srpg.net.changes import changed, changes_between
from srpg.net.mirror import Sighting
from srpg.tactics.game import TACTICS
from tests.network import Table
from tests.recordings import crowded_field, play_on


class Part(Struct, frozen=True):
    size: int
    parts: tuple["Part", ...] = ()


PARTS = st.recursive(
    st.builds(Part, st.integers(0, 2), st.just(())),
    lambda inner: st.builds(Part, st.integers(0, 2), st.lists(inner, max_size=4).map(tuple)),
    max_leaves=8,
)


@given(PARTS, PARTS)
def test_the_changes_lead_from_one_view_to_the_next(old, new):
    assert changed(old, Part, changes_between(old, new)) == new
    assert changes_between(new, new) == []


def hear(guest, message):
    return guest.hear(message if isinstance(message, bytes) else json.dumps(message).encode())


def step(event, *changes):
    return {"type": "steps", "steps": [[event, changes]], "turn": 1, "to_act": ["player"]}


SHIFT = {"event": "FogShifted"}


@pytest.mark.parametrize(
    "message",
    [
        b"\xff",
        b"[" * 100_000,
        {"type": "dance"},
        step({"event": "Fell", "unit": "nobody", "killer": "lord 1"}),
        step({"event": "Moved", "unit": "lord 1", "path": [[0, 0], [1, 0]], "walked": 1, "stage": "moved"}),
        step(SHIFT, [["units", 0, "pos"], [99, 99]]),
        step(SHIFT, [["units", 0, "pos"], [4, 0]]),
        step(SHIFT, [["units", 0, "job"], "dragon"]),
        step(SHIFT, [["units", 0, "gold"], 10**12]),
        step(SHIFT, [["units", 7, "hp"], 1]),
        step(SHIFT, [["units"], [], [5, 1]]),
        step(SHIFT, [["board", "width"], 10**6]),
        step(SHIFT, [["board", "cells"], [0]]),
        step(SHIFT, [["tables", "jobs"], {}]),
        step(SHIFT, [["places"], [{"kind": "chest", "cells": [[50, 50]]}]]),
        step(SHIFT, [["__class__"], 1]),
    ],
    ids=range(16),
)
def test_nonsense_from_the_host_ends_the_match_and_leaves_the_view_sound(message):
    ada, _ = Table().fill()
    before = ada.view
    hear(ada.guest, message)
    assert ada.guest.failure.startswith("The host sent something that makes no sense")
    assert ada.view is before


@pytest.mark.parametrize(
    "tamper",
    [
        lambda welcome: welcome.update(game="chess"),
        lambda welcome: welcome.update(seat="king", viewpoint="king"),
        lambda welcome: welcome["setting"]["art"]["layout"].update(width=100_000),
        lambda welcome: welcome["setting"]["assets"].update({"../../evil.png": ""}),
        lambda welcome: welcome["view"]["units"][0].update(hp=-1),
    ],
)
def test_an_unsound_welcome_is_refused(tamper):
    ada = Table().join()
    welcome, ada.guest.mirror = ada.messages[0], None
    tamper(welcome)
    hear(ada.guest, welcome)
    assert (ada.guest.mirror, bool(ada.guest.failure)) == (None, True)


def test_a_false_replay_is_not_kept(tmp_path):
    ada, _ = Table().fill()
    hear(ada.guest, {"type": "over", "winner": "enemy\x1b[2J", "reason": "", "replay": "bm9wZQ=="})
    assert ada.guest.outcome.winner.isprintable()
    with pytest.raises(SrpgError, match="replay is not kept"):
        ada.guest.keep_replay(tmp_path, tmp_path / "match.replay")
    assert list(tmp_path.iterdir()) == []


def test_whatever_survives_tampering_can_be_drawn_narrated_and_played_from():
    table, dice, dialect = Table(History(TACTICS, crowded_field())), random.Random(1), DIALECTS["tactics"]
    ada, bo = table.fill()
    for action in play_on(History(TACTICS, crowded_field()), 30).actions:
        (ada if action.seat == "player" else bo).do(action.command)
    messages = [text for text in ada.line.peer.sent if b'"steps"' in text[:16]]
    refused = 0
    for _ in range(40):
        guest = Table(History(TACTICS, crowded_field())).join().guest
        *sound, last = messages[: dice.randrange(1, len(messages))]
        words = last.split(b",")
        words[dice.randrange(len(words))] = dice.choice(dice.choice(messages).split(b","))
        for text in sound:
            hear(guest, text)
        for each in hear(guest, b",".join(words)):
            if isinstance(each, Sighting):
                dialect.narrate(each.event, each.before)
        assert dialect.draw(guest.mirror.view, None)
        guest.mirror.view.legal_commands()
        refused += bool(guest.failure)
    assert 0 < refused < 40
