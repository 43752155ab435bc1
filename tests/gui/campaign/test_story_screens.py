"""Expressions, from a designer's line to the screen, and the chapter's title card."""

import pytest
from PIL import Image

from srpg.console.tactics.narration import narrate
from srpg.files.campaigns import load_campaign, shipped_campaign
from srpg.files.levels import load_level
from srpg.files.replays import read_replay, write_replay
from srpg.gui.campaign.scenes import StoryScene
from srpg.gui.campaign.title_card import TitleCard
from srpg.gui.theatre.conversation import Conversation
from srpg.paint.assets import Assets
from srpg.tactics import events as ev
from srpg.tactics.script import EXPRESSIONS, Line, Say, Trigger
from tests.designs import text_level
from tests.network import Table
from tests.recordings import history_of, recording_of

OH = Line("Oh.", "Ada", "lord", expression="sad")


@pytest.fixture(scope="module")
def campaign():
    return load_campaign(shipped_campaign())


def test_each_expression_is_another_face_on_screen(player):
    faces = set()
    for expression in EXPRESSIONS:
        player.app.now = 1
        player.app.push(StoryScene(player.app, [Say((Line("Oh.", "Ada", "odile", "", expression),))], print))
        player.screenshot()
        faces.add(player.wait(0.5).screenshot().tobytes())
    assert len(faces) == len(EXPRESSIONS)


@pytest.mark.parametrize(
    ("drawn", "shown"),
    [
        ([(0, 0)], (0, 0)),
        ([(0, 0), (4, 0)], (4, 0)),
        ([(0, 0), (4, 0), (0, 4)], (4, 0)),
        ([(0, 0), (4, 0), (0, 3)], (0, 3)),
        ([(0, 0), (4, 0), (0, 3), (4, 3)], (4, 3)),
    ],
)
def test_a_sheet_that_lacks_a_cell_shows_the_nearest_that_it_has(tmp_path, drawn, shown):
    sheet = Image.new("RGBA", [96 * (max(places) + 1) for places in zip(*drawn, strict=True)])
    for x, y in drawn:
        sheet.putpixel((x * 96, y * 96), (x, y, 0, 255))
    (tmp_path / "sprites" / "portraits").mkdir(parents=True)
    sheet.save(tmp_path / "sprites" / "portraits" / "ada.png")
    assert Assets([tmp_path]).portrait("ada", 4, expression="sad").getpixel((0, 0)) == (*shown, 0, 255)


def test_an_expression_reaches_guests_and_replays_and_stays_out_of_the_console(tmp_path):
    table = Table(history_of("L . . b", triggers=[Trigger("turn", (Say((OH,)),), turn=1, team="enemy")]))
    ada, bo = table.fill()
    ada.do("end")
    assert "'expression': 'sad'" in str(bo.messages)
    write_replay(tmp_path / "a.replay", recording_of(table.history))
    assert read_replay(tmp_path / "a.replay").history.state == table.history.state
    assert ["".join(span.text for span in row) for row in narrate(ev.Spoke((OH,)), bo.view)] == ["Ada: Oh."]


def test_every_line_of_our_campaign_fits_one_page(player, campaign):
    scripts = [load_level(chapter.map).level.script for chapter in campaign.chapters]
    scenes = [*campaign.bonds, *campaign.ending, *(scene for chapter in campaign.chapters for scene in chapter.scenes)]
    effects = [effect for script in scripts for trigger in script.triggers for effect in trigger.effects]
    for say in [scene.say for scene in scenes] + [effect for effect in effects if isinstance(effect, Say)]:
        talk = Conversation(player.app, say.lines)
        for _ in range(2 * len(say.lines)):
            talk.advance()
        assert talk.is_over, say.lines


@pytest.mark.parametrize("window", [(1280, 720), (854, 480), (2560, 1080), (900, 1400)])
def test_a_title_cards_picture_fills_the_window_until_the_card_leaves(player, campaign, tmp_path, window):
    player.app.resize(window)
    for path in (campaign.chapters[0].map, text_level(tmp_path)):
        ended = []
        player.app.push(TitleCard(player.app, 1, load_level(path), lambda ended=ended: ended.append(True)))
        for _ in range(4):
            layer = player.app.frame().scenery
            right, bottom = layer.to_window(*layer.image.size)
            assert max(*layer.offset, window[0] - right, window[1] - bottom) <= 0
            assert layer.image.getchannel("A").getextrema() == (255, 255)
            player.wait(1.1)
        assert ended == [True]
