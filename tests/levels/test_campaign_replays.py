"""The kept replays. After a chapter or a rule changes, `python -m benchmarks.campaign_replays` remakes them."""

import pytest

from benchmarks.campaign import CAMPAIGN, levels
from benchmarks.campaign_replays import FOLDER
from srpg.files.replays import read_replay
from srpg.tactics.level import Setup, set_up


def opposition(state):
    units = (*state.units, *(reserve.unit for reserve in state.reserves))
    return [(unit.job, unit.level, unit.pos, unit.items) for unit in units if unit.team == "enemy"]


@pytest.mark.parametrize("index", range(len(CAMPAIGN.chapters)))
def test_the_chapter_is_won_with_no_death_and_every_recruit_and_village(index):
    level, recording = levels()[index].level, read_replay(FOLDER / f"{CAMPAIGN.chapters[index].map.stem}.replay")
    first, last, today = recording.history.first, recording.history.state, set_up(level, Setup())
    assert not recording.notice  # so reading it has verified every step
    assert (first.terms, first.board, opposition(first)) == (today.terms, today.board, opposition(today))
    assert last.outcome.winner == "player"
    assert all(unit.team == "enemy" for unit in last.fallen)
    ours = {unit.id for unit in (*last.units, *last.departed) if unit.team == "player"}
    assert {spec.id for spec in level.units if spec.hero} <= ours
    assert all(place.state == "used" for place in last.places if place.kind == "village")
