from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srpg.core.errors import MalformedCommand
from srpg.tactics.commands import Command, parse, verb

TEXTS = [
    "move 1,2 3,2", "move 0,0 2,0 via 0,1 1,1", "attack 3,2 4,2", "attack 3,2 4,2 iron sword #2", "staff 0,0 1,0",
    "staff 0,0 1,0 far heal", "staff 0,0 1,0 warp #2 5,5", "staff 0,0 1,0 0,0", "trade 0,0 1,0 give salve",
    "trade 0,0 1,0 take iron axe", "trade 0,0 1,0 give salve #2 take iron axe", "steal 0,0 1,0 gem", "rescue 0,0 1,0",
    "drop 0,0 1,0", "refresh 0,0 1,0", "talk 0,0 1,0", "open 0,0 0,0", "use 0,0 salve", "equip 0,0 fire",
    "discard 0,0 gem", "store 0,0 gem", "fetch 0,0 gem", "buy 0,0 gem", "sell 0,0 gem", "visit 0,0", "burn 0,0",
    "seize 0,0", "escape 0,0", "wait -1,0", "send gem", "end",
]  # fmt: skip


def test_every_command_survives_its_text():
    assert [str(parse(text)) for text in TEXTS] == TEXTS
    assert {type(parse(text)) for text in TEXTS} == set(get_args(Command))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  MOVE   1, 2\t3 ,2\r\n", "move 1,2 3,2"),
        ("move (1, 2) (3, 2)", "move 1,2 3,2"),
        ("Attack 1,2 3,2 Iron_Sword", "attack 1,2 3,2 iron sword"),
        ("use defense-charm 01,2", "use 1,2 defence charm"),
        ("trade 0,0 1,0 take gem give salve", "trade 0,0 1,0 give salve take gem"),
        ("end" + " " * 200_000, "end"),
    ],
    ids=range(6),
)
def test_sloppy_typing(typed, meant):
    assert str(parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "remedy"),
    [
        ("mvoe 1,2 3,2", "Did you mean 'move'?"),
        ("", "Did you mean"),
        ("move 1,2", "Write: move X,Y X,Y [via X,Y ...]"),
        ("move 1,2 3,2 4,2", "Write: move"),
        ("move 1,2 3,2 via", "Write: move"),
        ("attack 1 2 3 2", "Write: attack X,Y X,Y [WEAPON]"),
        ("use 1,2", "Write: use X,Y ITEM"),
        ("wait 1,2 3,2", "Write: wait X,Y"),
        ("end now", "Write: end"),
        ("trade 0,0 1,0", "Write: trade X,Y X,Y [give ITEM] [take ITEM]"),
        ("trade 0,0 1,0 salve", "Write: trade"),
        ("trade 0,0 1,0 give gem give salve", "Write: trade"),
        ("\x1b[2J", r"'\x1b[2J' is not a command"),
    ],
)
def test_a_malformed_command_says_what_to_write(typed, remedy):
    with pytest.raises(MalformedCommand) as error:
        parse(typed)
    assert remedy in str(error.value)


WORDS = st.sampled_from(["1,2", "-3, 4", "via", "give", "take", "salve", "#2", "(", ",", "9" * 5000]) | st.text()


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from([verb(kind) for kind in get_args(Command)]), st.lists(WORDS, max_size=5))
def test_any_text_is_a_command_or_gets_a_short_printable_refusal(word, rest):
    try:
        assert verb(type(parse(" ".join((word, *rest))))) == word
    except MalformedCommand as error:
        assert str(error).isprintable()
        assert len(str(error)) < 1000
