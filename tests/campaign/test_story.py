from srpg.campaign import story
from srpg.files.levels import load_level
from srpg.tactics.script import Line, Say, Script, Trigger
from tests.tiny_campaign import as_friends, at_second_chapter


def test_scenes_follow_who_lives(tiny):
    def words(**fate):
        scenes = story.told(tiny.chapters[1].scenes, at_second_chapter(tiny, **fate))
        return [line.text for say in scenes for line in say.lines]

    assert words() == ["Who is with me?", "I am."]
    assert words(falling=["bram"]) == ["Who is with me?", "Poor Bram."]


def test_a_bond_opens_at_its_level_while_both_live(tiny):
    assert story.open_bonds(tiny, at_second_chapter(tiny)) == []
    assert story.open_bonds(tiny, as_friends(at_second_chapter(tiny))) == list(tiny.bonds)
    assert story.open_bonds(tiny, as_friends(at_second_chapter(tiny, falling=["bram"]))) == []


def test_the_dead_get_epitaphs_and_the_lord_comes_last(tiny):
    pages = story.epilogues(tiny, at_second_chapter(tiny, falling=["bram"]))
    assert [page[1:] for page in pages] == [("The horse was fed.", "One"), ("Wren ran the mill.", "")]


def test_a_last_line_is_in_every_chapter_unless_the_script_has_its_own(tiny):
    (trigger,) = load_level(tiny.chapters[2].map).level.script.triggers
    assert (trigger.on, trigger.unit, trigger.effects[0].lines[0].text) == ("death", "bram", "Feed the horse.")
    own = Script("", (Trigger("death", (Say((Line("Not here."),)),), unit="bram"),))
    assert story.with_last_lines(own, tiny) == own
