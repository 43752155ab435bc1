"""Whatever is done to a real file, it is refused with a message, or else it can be shown and played on."""

import copy
import json
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srpg.core.errors import FileError
from srpg.files.replays import read_replay, write_replay
from srpg.files.saves import Save, SaveFolder, load_save
from srpg.tactics.battle import Battle
from srpg.tactics.summary import summarise
from tests.recordings import document_in, mark_as_older_rules, play_on, played, recording_of

ODDITIES = [None, True, -1, 0, 1, 2, 7, 100, 9999, 2**31 - 1, 2**70, 0.5, "", "x", "lord 1", "salve", [], {}, [0, 0]]
REMOVE, REPEAT = object(), object()
QUICK = settings(max_examples=80, derandomize=True, deadline=None, database=None)


def routes_in(value, route=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*route, key)
        yield from routes_in(child, (*route, key))


class Specimen:
    """A real file. Its parts are drawn by kind, or the long tables would get all the attention."""

    def __init__(self, path):
        self.path, document = path, document_in(path)
        mark_as_older_rules(document)  # Or verifying would catch nearly everything first.
        self.text = json.dumps(document)
        self.kinds = {}
        for route in routes_in(document):
            kind = tuple(key for key in route if isinstance(key, str))
            self.kinds.setdefault(kind[:4] + kind[5:] if "tables" in kind else kind, []).append(route)

    def tamper(self, dice):
        document, routes = json.loads(self.text), dice.choice(list(self.kinds.values()))
        sibling = copy.deepcopy(reduce(getitem, dice.choice(routes), document))
        *parents, key = dice.choice(routes)
        holder, value = reduce(getitem, parents, document), dice.choice([sibling, sibling, REMOVE, REPEAT, *ODDITIES])
        if value is REMOVE:
            del holder[key]
        elif value is REPEAT:
            holder[key] = holder[key] * 2 if isinstance(holder[key], list | str | int) else holder[key]
        else:
            holder[key] = value
        self.path.write_text(json.dumps(document), encoding="utf-8")


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    path = tmp_path_factory.mktemp("replay") / "a.replay"
    write_replay(path, recording_of(played().fork(60)))
    return Specimen(path)


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    folder = SaveFolder(tmp_path_factory.mktemp("save"))
    return Specimen(folder.write(Save(battle=recording_of(played().fork(20)), campaign={}), "a"))


def use_as_a_window_would(history):
    summarise(history.state_after(0), map(history.steps_of, range(len(history.actions))))
    for count in (0, len(history.actions)):
        battle = Battle(history.state_after(count))
        standing = [unit for unit in battle.units if unit.pos]
        for unit in standing:
            battle.reachable(unit)
            battle.terrain_at(unit.pos)
            battle.danger(unit.team)
        play_on(history.fork(count), 5)


def refusal_or_use(open_battle):
    try:
        battle = open_battle()
    except FileError as error:
        return str(error)
    if battle:
        use_as_a_window_would(battle.history)
    return ""


@QUICK
@given(st.randoms(use_true_random=True))
def test_a_tampered_replay(replay, dice):
    replay.tamper(dice)
    message = refusal_or_use(lambda: read_replay(replay.path))
    assert not message or (message.startswith(str(replay.path)) and message.isprintable())


@QUICK
@given(st.randoms(use_true_random=True))
def test_a_tampered_save(save, dice):
    save.tamper(dice)
    headers, faults = SaveFolder(save.path.parents[1]).list()
    message = refusal_or_use(lambda: load_save(save.path).battle)
    assert len(headers) + len(faults) == 1
    assert message or not faults


@QUICK
@given(place=st.floats(0, 1, exclude_max=True), junk=st.binary(min_size=1, max_size=4))
def test_a_replay_with_bytes_overwritten(replay, place, junk):
    text = replay.text.encode()
    at = int(place * len(text))
    replay.path.write_bytes(text[:at] + junk + text[at + len(junk) :])
    assert refusal_or_use(lambda: read_replay(replay.path)).isprintable()
