from msgspec.structs import replace

from srpg.tactics import events as ev
from srpg.tactics import waves
from srpg.tactics.battle import Battle, state_of
from srpg.tactics.soundness import check_action
from srpg.tactics.unit import Item
from tests.scenario import altered, events, play, scenario, unit

FIELD = "L . . . . . .\n. . . . . . .\n. . . . . . ."


def endless():
    return scenario(FIELD, objective="survive", gates=((6, 0), (6, 1), (6, 2)))


def cleared(battle):
    """With its foes fallen, in the enemy's phase."""
    state = state_of(battle.play("end"))
    return Battle(replace(state, units=tuple(state.team("player")), fallen=(*state.fallen, *state.team("enemy"))))


def test_a_wave_is_announced_a_turn_before_it_comes():
    battle = endless()
    assert (state_of(battle).wave, state_of(battle).expected, len(battle.units)) == (1, ((6, 0), (6, 1), (6, 2)), 1)
    assert len(play(battle, "end", "end").units) == 4


def test_the_next_is_called_when_its_time_is_up():
    battle = play(endless(), *["end"] * (2 * waves.TURNS_A_WAVE - 1))
    assert (state_of(battle).wave, state_of(battle.play("end")).wave) == (1, 2)


def test_beating_a_wave_brings_relief_a_score_and_the_next_at_once():
    battle = altered(cleared(play(endless(), "end", "end")), "lord 1", hp=1, items=(Item("iron sword", 1),))
    check_action(state_of(battle), events(battle, "end"))
    assert ev.WaveCalled(2) in events(battle, "end")
    after = battle.play("end")
    assert (unit(after, "lord 1").hp, unit(after, "lord 1").items[0].uses, after.outcome) == (10, 46, None)
    assert ([item.name for item in state_of(after).convoy], waves.score(state_of(after))) == (["salve"], 130)


def test_every_third_wave_outlasted_brings_a_recruit():
    battle = endless()
    for _ in range(3):
        battle = cleared(play(battle, "end", "end")).play("end")
    assert [each.id for each in battle.units] == ["lord 1", "recruit 3"]


def test_the_waves_never_stop_growing():
    def might(wave):
        return sum(foe.stats.hp + foe.stats.power for foe in waves.wave_of(state_of(endless()), wave))

    mights = [might(wave) for wave in (1, 4, 8, 12, 20, 30, 60, 120)]
    assert mights == sorted(set(mights))
