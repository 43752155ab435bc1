import json

from typer.testing import CliRunner

from srpg.catalog import entrant
from srpg.cli import app
from srpg.files.levels import load_level
from srpg.playtest.campaign import MOST_ATTEMPTS, MOST_WINS, play_campaign
from srpg.playtest.series import Trial
from srpg.spread import Workers
from tests.designs import written
from tests.tiny_campaign import FIELD, ids


def play_through(campaign, trial, seed, guide=()):
    levels = [load_level(chapter.map) for chapter in campaign.chapters]
    return play_campaign(campaign, levels, trial, [seed], Workers(), guide)


def test_the_json_has_each_chapter_and_the_whole(tiny, tmp_path):
    options = ["--games", "2", "--json", "--record", str(tmp_path / "replays")]
    found = json.loads(CliRunner().invoke(app, ["playtest", str(tiny.folder), *options]).stdout)
    assert [(level["title"], level["wins"]) for level in found["levels"]] == [("One", 2), ("Two", 2), ("Three", 2)]
    assert (found["campaign"]["finished"], found["campaign"]["chapters"][2]["reached"]) == (2, 2)
    assert len(list((tmp_path / "replays").iterdir())) == 6


def test_the_table_names_each_chapter(tiny):
    lines = CliRunner().invoke(app, ["playtest", str(tiny.folder), "--games", "1"]).stdout.splitlines()
    assert [line.split()[:2] for line in lines[3:6]] == [["One", "100%"], ["Two", "100%"], ["Three", "100%"]]
    assert lines[3].split()[-2:] == ["-", "-"]  # No army comes to the first chapter.


def test_an_agent_that_is_stuck_borrows_the_veterans_army(tiny):
    one = tiny.chapters[0].map
    one.write_text(
        "turns: 2\n" + one.read_text().replace("hp=1", "hp=1 ai=hold").replace("ally unit 5,0", "ally unit 1,2")
    )
    (guide,) = play_through(tiny, Trial(), 1)
    (legs,) = play_through(tiny, Trial(player=entrant("tactics", "idle")), 2, guide)
    assert [(leg.attempts, leg.is_borrowed) for leg in legs] == [(MOST_ATTEMPTS, False), (1, True), (1, True)]
    assert [leg.before.army for leg in legs] == [leg.before.army for leg in guide]


def test_a_veteran_that_is_stuck_goes_on_with_the_test_army(tiny):
    written(tiny.folder, "one.txt", f"turns: 1\n{FIELD}player unit 0,0 hero=wren\nbrigand 5,2 hp=200 ai=hold")
    (legs,) = play_through(tiny, Trial(), 1)
    assert ([leg.is_won for leg in legs], ids(legs[1].before.army)) == ([False, True, True], ["wren", "bram"])


def test_a_ruinous_win_is_played_again_but_not_for_ever(tiny):
    doomed = "".join(
        f"player unit {x},2 hero={hero} hp=1 speed=0 luck=0 items=salve\nmage {x},3 ai=hold hp=99 skill=99\n"
        for x, hero in ((0, "bram"), (2, "isa"), (4, "quill"))
    )
    field = "......\n######\n.#.#.#\n.#.#.#\n"
    written(tiny.folder, "one.txt", f"objective: survive\nturns: 2\n{field}player unit 0,0 hero=wren\n{doomed}")
    (legs,) = play_through(tiny, Trial(), 1)
    assert (legs[0].attempts, legs[0].is_won, len(legs[1].before.dead)) == (MOST_WINS, True, 3)
