"""Battles that have been played, and ways to tamper with their files."""

import gzip
import json
import random
from functools import cache

from PIL import Image

from srpg.conquest.soundness import layout_of
from srpg.core.map_art import ArtLayer, MapArt, Stamp, Strip, pack_cells
from srpg.files.recording import Recording
from srpg.grid.layout import Layout
from srpg.match.history import History
from srpg.tactics import script as sc
from srpg.tactics.board import Place
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Setup, set_up
from srpg.tactics.muster import UnitSpec
from tests.scenario import level

PICTURE = Strip.of([Image.new("RGBA", (16, 16), "green")])


def first_state(picture, seed=1, **details):
    return set_up(level(picture, **details), Setup(seed))


def history_of(picture, *commands, **details):
    history = History(TACTICS, first_state(picture, **details))
    for command in commands:
        history.play(history.state.phase, command)
    return history


def crowded_field(seed=1):
    """So much is within reach that random play meets almost every kind of event."""
    hello = sc.Say((sc.Line("Hold the bridge.", "Lord", "lord", "lord 1"),))
    return first_state(
        """
        H N T . b .
        L C Y b . m
        . F . . t a
        """,
        seed,
        gold=5000,
        turns=12,
        L={"hp": 200},
        H={"items": ["heal", "sleep", "warp", "restore", "power charm"]},
        Y={"level": 10, "items": ["venom sword", "seal", "salve", "iron sword", "gem"]},
        F={"power": 30},
        b={"level": 12, "power": 3, "drops": ["elixir"], "gold": 50},
        b1={"talk": ["mercenary 1", "thief 1", "cavalier 1"]},
        places=[
            Place("village", ((0, 2),), items=("elixir",), text="Take this."),
            Place("chest", ((3, 2),), items=("gem",), gold=10),
            Place("door", ((3, 0),)),
            Place("shop", ((2, 2),), items=("salve",)),
        ],
        extra=[UnitSpec(id="rider", name="Rider", job="cavalier", pos=(5, 0), turn=2, repeat=2)],
        triggers=[
            sc.Trigger("start", (hello, sc.SetFlag("met"))),
            sc.Trigger("turn", (sc.SetTiles(((4, 1),), "forest"), sc.Give(("gem",), 5, "mercenary 1")), turn=2),
            sc.Trigger("turn", (sc.Remove("mage 1"), sc.Give((), 5, "archer 1")), turn=3),
            sc.Trigger("victory", (hello,)),
        ],
    )


def foggy_field(seed=1):
    picture = """
        H T . * . . . b .
        L C . # . * . h m
        . A . . . * . t a
    """
    bags = {"T": {"items": ["iron sword", "torch"]}, "H": {"items": ["heal", "warp"]}, "L": {"hp": 200}}
    late = UnitSpec(id="rider", name="Rider", job="cavalier", pos=(8, 0), turn=2, repeat=2)
    return first_state(picture, seed, fog=True, turns=12, extra=[late], **bags)


def play_on(history, actions, seed=1):
    """Any seat that may act picks a kind of command, then one of that kind."""
    dice, game = random.Random(seed), history.game
    for _ in range(actions):
        if seats := game.to_act(history.state):
            seat, by_kind = dice.choice(seats), {}
            for command in game.legal_commands(history.state, seat):
                by_kind.setdefault(type(command), []).append(command)
            history.play(seat, dice.choice(dice.choice(list(by_kind.values()))))
    return history


@cache
def _played(seed):
    return play_on(History(TACTICS, crowded_field(seed)), 120, seed)


def played(seed=1):
    history = _played(seed)
    return history.fork(len(history.actions))


def recording_of(history, title="Crowded field", **details):
    first = history.first
    board = layout_of(first) if history.game.name == "conquest" else getattr(first, "board", Layout(1, 1, 16, 16))
    layer = ArtLayer(pack_cells([1] * board.width * board.height))
    art = MapArt(Layout(board.width, board.height, 16, 16), (layer,), (Stamp(((0, 0),), 8, -8, 16, 16),), (PICTURE,))
    return Recording(history, art, title=title, **details)


def document_in(path):
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)


def edit(path, change):
    document = document_in(path)
    change(document)
    path.write_text(json.dumps(document), encoding="utf-8")


def mark_as_older_rules(document):
    for action in (document["battle"]["start"], *document["battle"]["actions"]):
        action["rules"] = 0
