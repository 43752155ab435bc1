import pytest

from srpg.tactics.battle import state_of
from tests.scenario import bag, events, play, refused, scenario, unit

STRONG = {"power": 99, "counter": 99, "skill": 99, "luck": 99}
FULL = ["iron sword", "salve", "salve", "gem", "elixir"]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("attack 1,0 0,0", "lord 1 is not a foe"),
        ("attack 1,0 5,0", "nobody stands at 5,0"),
        ("attack 1,0 4,0", "the attacker has no usable weapon of range 3"),
        ("attack 1,0 3,0 fire", "sage 1 has no fire, only: gale, starfall, heal, iron axe, salve"),
        ("attack 1,0 2,0 heal", "that is a staff"),
        ("attack 1,0 2,0 iron axe", "a sage cannot use the iron axe"),
        ("attack 1,0 2,0 salve", "the salve is not a weapon or a staff"),
        ("attack 1,0 4,0 starfall", "the starfall needs tome rank B"),
        ("attack 1,0 4,0 gale", "the gale cannot strike at range 3"),
    ],
)
def test_refusals(command, why):
    sage = {"job": "sage", "items": ["gale", "starfall", "heal", "iron axe", "salve"], "ranks": {"tome": "d"}}
    assert refused(scenario("L M b b b .", M=sage), command) == why


@pytest.mark.parametrize("command", ["attack 0,0 2,0", "attack 0,0 1,0 javelin"])
def test_the_weapon_used_becomes_the_equipped_one(command):
    battle = scenario("S h h", S={"items": ["iron lance", "javelin"], "skill": 50, "speed": 0}, h={"hp": 99})
    assert [(item.name, item.uses) for item in battle.play(command).units[0].items] == [
        ("javelin", 19),
        ("iron lance", 45),
    ]


def test_the_events_of_a_kill_come_in_the_order_in_which_they_are_shown():
    battle = scenario("L b b", L=STRONG, b={"drops": ["gem"], "gold": 30})
    assert " ".join(type(event).__name__ for event in events(battle, "attack 0,0 1,0")) == (
        "FightBegan Struck BagChanged Fell ExpGained Practised SceneEnded BagChanged GoldChanged StageReached"
    )


def test_the_victor_takes_only_what_the_fallen_drops():
    battle = scenario("L b b", L=STRONG, b={"drops": ["gem"], "gold": 30}).play("attack 0,0 1,0")
    assert (bag(battle, "lord 1"), state_of(battle).gold) == (["iron sword", "gem"], 30)


@pytest.mark.parametrize(
    ("answer", "kept"), [("boots", FULL), ("salve #2", ["iron sword", "salve", "gem", "elixir", "boots"])]
)
def test_a_full_bag_must_be_answered_before_anything_else(answer, kept):
    battle = scenario("L b b", L=STRONG | {"items": FULL}, b={"drops": ["boots"]}).play("attack 0,0 1,0")
    assert refused(battle, "end") == "lord 1's bag is full: `send` an item to the convoy"
    assert "has no seal" in refused(battle, "send seal")
    assert len(battle.legal_commands()) == 6
    battle = battle.play(f"send {answer}")
    assert (bag(battle, "lord 1"), [item.name for item in state_of(battle).convoy]) == (kept, [answer.split()[0]])
    assert refused(battle, "send gem") == "nobody's bag is overflowing"


@pytest.mark.parametrize(
    ("picture", "ours", "commands"),
    [
        ("L b b", {"items": FULL}, ["end", "attack 1,0 0,0"]),
        ("L b", {"items": FULL}, ["attack 0,0 1,0"]),
        ("L b b V", {"team": "ally"}, ["end", "end", "attack 0,0 1,0"]),
    ],
    ids=["in the enemy phase", "at the last blow", "won by an ally"],
)
def test_spoils_go_to_the_convoy_when_nobody_can_be_asked(picture, ours, commands):
    state = state_of(play(scenario(picture, L=STRONG | ours, b={"drops": ["boots"]}), *commands))
    assert (state.pending, [(item.name, item.drops) for item in state.convoy]) == ((), [("boots", False)])


@pytest.mark.parametrize("command", ["attack 1,0 2,0", "steal 1,0 2,0 gem", "staff 0,0 2,0"])
def test_disturbing_one_guard_wakes_its_group(command):
    guard = {"ai": "guard", "group": "camp", "hp": 99, "items": ["gem"]}
    battle = scenario("H T b b k", H={"items": ["sleep"]}, b=guard, k={"ai": "guard"}).play(command)
    assert [unit(battle, name).ai for name in ("brigand 1", "brigand 2", "knight 1")] == ["charge", "charge", "guard"]
