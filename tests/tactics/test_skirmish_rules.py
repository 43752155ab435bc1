from srpg.core.game import Outcome
from tests.scenario import altered, play, refused, scenario, unit


def test_the_fall_of_the_enemy_lord_wins_a_skirmish_and_no_other_battle():
    def outcome(skirmish):
        return altered(scenario("L l b", luck=False, skirmish=skirmish), "lord 2", hp=1).play("attack 0,0 1,0").outcome

    assert (outcome(True), outcome(False)) == (Outcome("player", "lord 2 has fallen"), None)


def test_both_sides_are_made_alike_and_learn_alike_at_any_difficulty():
    for difficulty in ("easy", "hard"):
        battle = scenario("Y y", luck=False, skirmish=True, difficulty=difficulty, Y={"level": 5}, y={"level": 5})
        one, two = battle.play("attack 0,0 1,0").units
        assert (one.stats, one.exp, one.ranks) == (two.stats, two.exp, two.ranks)
        assert one.exp == 10


def test_both_sides_bond():
    assert unit(play(scenario("L . y s", skirmish=True), "end", "end"), "soldier 1").bonds == (("mercenary 1", 1),)


def test_the_enemy_lord_keeps_no_convoy_for_the_player():
    assert "convoy travels with the lord" in refused(scenario("Y l", skirmish=True), "store 0,0 iron sword")
