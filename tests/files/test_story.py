import pytest

from tests.designs import faults_of
from tests.tiny_campaign import PLAN, write_campaign


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('["wat"]', '["watt"]', "unknown hero 'watt'. Did you mean 'wat'?"),
        ("[300, 200]", "[300, 400]", "chapter 2: `at` is not a point"),
        ('"steel sword"', '"steal sword"', "unknown item 'steal sword'"),
        ('dead = ["bram"]', "from_turn = 2", "scene 2, if: unknown key 'from_turn'"),
        ('between = ["wren", "bram"]', 'between = ["wren", "wren"]', "bond 1: a bond is between two heroes"),
        ("[[ending]]", '[[bonds]]\nbetween = ["bram", "wren"]', "already have a conversation at level 1"),
        ('say = ["They went home."]', "", "ending 1: `say` is missing"),
        ('"village"', '"vilage"', "unknown scene 'vilage'"),
    ],
)
def test_a_fault_in_the_story_is_named(tmp_path, right, wrong, message):
    assert message in faults_of(tmp_path, lambda folder: write_campaign(folder, PLAN.replace(right, wrong)))
