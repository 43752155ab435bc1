from pathlib import Path

import pytest

from srpg.console.dialects import DIALECTS
from srpg.console.interpreter import Interpreter
from srpg.core.errors import IllegalCommand
from tests.scenario import scenario

BATTLE = scenario("L b . . . . . . . a\n. * . . . . . . . .", L={"items": ["iron sword", "slim sword"]})
INTERPRETER = Interpreter(DIALECTS["tactics"], lambda: BATTLE.view("player"), BATTLE.play, ())


def said(line):
    return ["".join(span.text for span in each) for each in INTERPRETER.run(line).lines]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("mo", ["move"]),
        ("attack ", ["0,0"]),
        ("ATTACK 0,0 ", ["1,0"]),
        ("attack 0,0 1,0 s", ["slim"]),
        ("look 9", ["9,0"]),
        ("help fo", ["forecast"]),
        ("nonsense ", []),
    ],
)
def test_completion_offers_only_what_fits(typed, words):
    assert INTERPRETER.completions(typed) == words


def test_every_verb_has_help_and_is_on_the_page():
    page = (Path(__file__).parents[2] / "docs" / "console.md").read_text(encoding="utf-8")
    assert said("? wait") == ["wait X,Y  Finish a unit's turn."]
    assert len(said("help")) == len(INTERPRETER.completions(""))
    for verb in DIALECTS["tactics"].verbs:
        assert verb.summary
        assert not verb.run or f"`{verb.usage}`" in page


def test_a_forecast_has_the_rules_figures():
    odds = BATTLE.forecast(BATTLE.unit_at((0, 0)), BATTLE.unit_at((1, 0))).attacker
    heading, own, _ = said("forecast 0,0 1,0")
    assert heading == "lord 1 attacks brigand 1 from 0,0 with the iron sword"
    assert f"damage {odds.damage} x{odds.strikes}  hit {odds.hit}" in own
    assert said("forecast 0,0 1,0 from 1,1 slim sword")[0].endswith("from 1,1 with the slim sword")


def test_ranges_mark_the_board():
    marks = INTERPRETER.run("range 0,0").marks
    assert {pos for pos in marks if marks[pos] == "move"} == set(BATTLE.reachable(BATTLE.unit_at((0, 0))))
    assert marks[1, 0] == "strike"
    assert set(INTERPRETER.run("danger").marks) == BATTLE.danger("enemy")


def test_looking_and_weighing_a_risk():
    assert said("look 1,1")[0].startswith("1,1: forest, defence 1")
    assert "iron axe" in said("look 1,0")[3]
    assert said("risk 0,0 0,1")[0].startswith("brigand 1:")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("look 50,0", "off the map"),
        ("look", "Write: look X,Y"),
        ("range 3,0", "nobody stands"),
        ("risk 0,0 9,1", "cannot stop"),
        ("forecast 0,0 9,0", "cannot attack archer 1 in this phase"),
        ("forecast 0,0 0,0", "not a foe"),
        ("forecast 0,0 1,0 gem", "has no gem"),
    ],
)
def test_a_question_that_makes_no_sense_says_why(line, reason):
    with pytest.raises(IllegalCommand, match=reason):
        INTERPRETER.run(line)
