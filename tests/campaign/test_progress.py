from msgspec.structs import replace

from srpg.campaign import lineup
from srpg.campaign.progress import as_it_stood, chapter_index, first_state
from tests.tiny_campaign import arrived, at_second_chapter, ids, level_ahead, won


def test_heroes_on_the_players_team_join_and_one_who_was_not_recruited_is_missed(tiny):
    progress = at_second_chapter(tiny)
    assert ids(progress.army) == ["wren", "bram", "isa"] == list(progress.records[0].joined)
    assert (progress.army.gold, progress.army.absent, progress.dead) == (1000, ("wat", "quill"), [])
    progress = arrived(tiny, won(tiny, progress))
    assert "quill" not in first_state(progress, level_ahead(tiny, progress), 1).by_id


def test_a_missed_hero_can_be_offered_again_but_a_dead_one_cannot(tiny):
    progress = at_second_chapter(tiny, falling=["bram"])
    level = level_ahead(tiny, replace(progress, records=()))
    level = replace(level, units=tuple(replace(spec, team="ally") for spec in level.units))
    on_map = first_state(progress, level, 1).by_id
    assert ("quill" in on_map, "bram" in on_map) == (True, False)


def test_the_dead_stay_dead_and_leave_their_items_to_the_convoy(tiny):
    progress = at_second_chapter(tiny, falling=["bram"])
    assert (ids(progress.army), progress.dead) == (["wren", "isa"], ["bram"])
    assert [item.name for item in progress.army.convoy] == ["iron lance", "gem"]


def test_in_casual_play_the_fallen_return(tiny):
    progress = at_second_chapter(tiny, falling=["bram"], casual=True)
    assert (ids(progress.army), progress.dead, progress.army.convoy) == (["wren", "isa", "bram"], [], ())


def test_a_replacement_joins_once_at_the_armys_level_and_only_after_a_death(tiny):
    assert "wat" not in ids(arrived(tiny, at_second_chapter(tiny)).army)
    progress = arrived(tiny, at_second_chapter(tiny, falling=["bram"]))
    wat = progress.army.units[-1]
    assert (wat.id, wat.level, wat.pos is not None, "wat" in progress.army.absent) == ("wat", 6, True, False)
    assert arrived(tiny, progress) == progress


def test_those_left_behind_keep_their_place_in_the_army_and_flags_carry_over(tiny):
    progress = arrived(tiny, at_second_chapter(tiny))
    progress = replace(progress, army=lineup.placed(progress.army, {"isa": (0, 1)}))
    first = first_state(progress, level_ahead(tiny, progress), 5)
    assert ({unit.id for unit in first.team("player")}, first.seed, first.growth_seed) == ({"wren", "isa"}, 5, 7)
    after = won(tiny, progress, flags=("paid",), gold=5)
    assert (ids(after.army), after.army.flags, after.army.gold) == (["wren", "isa", "bram"], ("paid",), 5)
    assert as_it_stood(after, 1) == progress


def test_the_next_chapter_is_found_after_the_campaign_is_edited(tiny):
    progress, (one, two, three) = at_second_chapter(tiny), tiny.chapters
    for chapters, index in (
        ((one, two), 1),
        ((three, one, two), 2),
        ((three, two), 1),
        ((one, one, two), 1),
        ((one,), 1),
    ):
        assert chapter_index(replace(tiny, chapters=chapters), progress) == index
