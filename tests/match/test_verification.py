from msgspec.structs import replace

from srpg.match.history import History
from srpg.match.verification import first_difference, rules_notice
from srpg.tactics.events import GoldChanged
from srpg.tactics.game import TACTICS
from tests.recordings import history_of


def skirmish(**changes):
    """Three actions, of which the second has these changes."""
    history = history_of("L . b", "move 0,0 1,0", "attack 1,0 2,0", "end")
    history.actions[1] = replace(history.actions[1], **changes)
    return History.restore(TACTICS, history.first, history.start, history.actions)


def test_an_honest_history_has_no_difference_and_no_notice():
    assert (first_difference(skirmish()), rules_notice(skirmish())) == (None, "")


def test_the_first_step_that_differs_is_named():
    began, struck, *rest = skirmish().actions[1].events
    difference = str(first_difference(skirmish(events=(began, replace(struck, damage=77), *rest))))
    assert difference.startswith("action 2 (attack 1,0 2,0), step 2: the record has Struck(")
    assert "damage=77" in difference


def test_a_missing_or_an_added_step_is_a_difference():
    events = skirmish().actions[1].events
    assert first_difference(skirmish(events=events[:-1])).step == len(events)
    assert first_difference(skirmish(events=(*events, GoldChanged(9)))).cause.endswith("the rules give nothing more")


def test_a_command_that_the_rules_refuse_is_a_difference():
    assert "the rules refuse it" in first_difference(skirmish(command="dance\x1b")).cause
    assert "\x1b" not in str(first_difference(skirmish(command="dance\x1b")))


def test_the_opening_is_checked():
    history = skirmish()
    start = replace(history.start, events=(*history.start.events, GoldChanged(9)))
    assert first_difference(History.restore(TACTICS, history.first, start)).place == "the opening, step 2"


def test_actions_under_other_rules_are_taken_at_their_word_and_counted():
    history = skirmish(rules=0, events=(GoldChanged(9),))
    assert first_difference(history) is None
    assert "1 of this battle's 3 actions was made under older rules (version 0;" in rules_notice(history)
    assert "other rules (version 999;" in rules_notice(skirmish(rules=999))
