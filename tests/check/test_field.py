import pytest

from srpg.check import check
from tests.designs import text_level, written

LORD = "player lord 0,0\n"
KEYED = "player lord 0,0 items=iron_sword,door_key\n"
SEIZE = "objective: seize\nseize 4,0\n"


def findings(folder, text, script=None):
    return [f"{fault.severity}: {fault.cause}" for fault in check([text_level(folder, text, script)]).faults]


def at_start(effect):
    return f'[[trigger]]\non = "turn"\nturn = 2\ndo = [{effect}]'


SOUND = {
    "a plain rout": "1 1 1 1 1\n" + LORD + "brigand 4,0",
    "an archer shoots over the wall": "1 1 1 # 1\nplayer archer 0,0\nbrigand 4,0",
    "a flier comes over the sea": "1 sea sea sea 1\n" + LORD + "pegasus rider 4,0",
    "an ally is shut in with the foe": "1 # # 1 1\n" + LORD + "ally soldier 3,0\nbrigand 4,0",
    "a sealed foe need not fall": "objective: boss\n1 1 # # 1\n" + LORD + "mage 1,0 boss=true\nbrigand 4,0",
    "the lord has a key": "1 1 door 1 1\n" + KEYED + SEIZE,
    "a thief picks the lock": "1 1 door 1 1\n" + LORD + "player thief 1,0\n" + SEIZE,
    "a thief can be recruited": "1 1 door 1 1\n" + LORD + "thief 1,0 talk=lord\n" + SEIZE,
    "a foe drops the key": "1 1 door 1 1\n" + LORD + "mage 1,0 drops=door_key\n" + SEIZE,
    "a key for each door": f"1 door 1 door 1\n{KEYED}village 2,0 items=door_key\n{SEIZE}",
    "a shop has keys for all": f"1 door 1 door 1\n{LORD}shop 0,0 items=door_key\n{SEIZE}",
    "a double door takes one key": f"1 1 door 1 1\n1 1 door 1 1\n{KEYED}{SEIZE}",
    "one of two bosses flees": f"objective: boss\n1 1 1\n{LORD}mage 1,0 boss=true ai=flee\nmage 2,0 boss=true",
    "one key leads to another": f"1 1 1 door 1\n{LORD}village 1,0 items=chest_key\nchest 2,0 items=door_key\n{SEIZE}",
}


@pytest.mark.parametrize("text", SOUND.values(), ids=SOUND)
def test_a_sound_level_passes(tmp_path, text):
    assert findings(tmp_path, text) == []


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("1 1\nbrigand 0,0", "error: there is no player unit"),
        ("1 1\ndeploy 1,0\nbrigand 0,0", "error: there is no player unit"),
        (f"1 peak\n{LORD}knight 1,0", "error: Knight stands on peak, which a knight cannot enter"),
        (f"1 1 #\n{LORD}mage 1,0\ndeploy 2,0", "error: the deploy area covers wall at tile 2,0"),
        (f"1 1\n{LORD}", "error: the objective is rout, but there is no enemy"),
        (f"objective: boss\n1 1\n{LORD}mage 1,0", "error: the objective is boss, but no enemy is a boss"),
        (f"objective: escape\n1 1\n{LORD}", "error: the objective is escape, but no object has the class escape"),
        (f"objective: survive\n1 1\n{LORD}", "error: the objective is survive, but `turns` is not set"),
        (f"1 1 river 1 1\n{LORD}{SEIZE}", "error: Lord cannot reach the seize tile"),
        (f"1 1 6 1 1\n{LORD}{SEIZE}", "error: Lord cannot reach the seize tile"),
        (f"1 1 sea 1 1\n{LORD}player pegasus rider 1,0\n{SEIZE}", "warning: Lord can reach the seize tile only by"),
        (f"1 1 # 1 1\n{LORD}player cleric 1,0 items=warp\n{SEIZE}", "warning: Lord can reach the seize tile only by"),
        (f"1 1 # 1\n{LORD}brigand 3,0", "error: Brigand is sealed off"),
        (f"1 sea 1\n{LORD}pegasus rider 2,0 ai=hold", "error: Pegasus Rider is sealed off"),
        (f"1 1 # 1\n{LORD}mage 1,0\nbrigand 3,0 difficulty=hard", "error: on hard, Brigand is sealed off"),
        (f"1 1 door\n{LORD}mage 1,0", "error: the door is locked, and the player can get no key"),
        (f"1 1 door\n{LORD}thief 1,0", "warning: the door is locked"),
        (f"1 1 1\n{LORD}mage 1,0\nchest 2,0", "warning: the chest is locked"),
        (
            f"1 1 door\n1 1 #\n1 1 door\n{KEYED}mage 1,0",
            "warning: there are 2 locked doors, and the player can get only",
        ),
        (f"1 1 1\n{LORD}mage 1,0 drops=chest_key\nchest 1,0\nchest 2,0", "warning: there are 2 locked chests"),
        (f"objective: boss\n1 1\n{LORD}mage 1,0 boss=true ai=flee", "warning: Mage may leave the map"),
        (f"1 1 # 1\n{LORD}mage 1,0\nvillage 3,0", "warning: nobody can reach the village"),
        (f"1 1\n{LORD}mage 1,0 items=iron_axe", "warning: Mage is unarmed: a mage cannot use the iron axe"),
        (f"1 peak\n{LORD}archer 1,0", "error: Archer stands on peak, which an archer cannot enter"),
        (f"1 1\n{LORD}mage 1,0 ai=patrol", "warning: Mage patrols no route"),
    ],
)
def test_a_level_that_loads_may_still_have_a_fault(tmp_path, text, finding):
    (found,) = findings(tmp_path, text)
    assert found.startswith(finding)


def test_one_key_does_not_open_two_doors_in_a_row(tmp_path):
    assert findings(tmp_path, f"1 door 1 door 1\n{KEYED}{SEIZE}") == [
        "error: Lord cannot reach the seize tile by any way",
        "error: the door is locked, and the player's keys run out on the way to it",
    ]


def test_a_script_may_send_the_boss_away_if_it_says_what_follows(tmp_path):
    level, flight = f"objective: boss\n1 1\n{LORD}mage 1,0 boss=true", at_start('{ ai = "flee", who = "mage 1" }')
    assert findings(tmp_path, level, flight)[0].startswith("warning: Mage may leave the map")
    assert findings(tmp_path, level, flight + '\n[[trigger]]\non = "leave"\ndo = [{ lose = "he got away" }]') == []


def test_a_key_behind_its_own_door_is_no_key(tmp_path):
    found = findings(tmp_path, f"1 1 door 1 1\n{LORD}village 3,0 items=door_key\n{SEIZE}")
    assert "error: the door is locked, and the player can get no key" in found


@pytest.mark.parametrize(
    "effect", ['{ tile = "floor", at = "2,0" }', '{ give = "door key" }', '{ team = "player", who = "thief 1" }']
)
def test_a_script_may_open_the_way(tmp_path, effect):
    assert findings(tmp_path, f"1 1 door 1 1\n{LORD}thief 4,0\n{SEIZE}", at_start(effect)) == []


def test_a_script_may_remove_a_sealed_foe_or_end_the_battle(tmp_path):
    sealed = f"1 1 # 1\n{LORD}brigand 3,0"
    assert findings(tmp_path, sealed, at_start('{ remove = "brigand 1" }')) == []
    assert findings(tmp_path, sealed, at_start('{ win = "truce" }'))[0].startswith("warning: Brigand is sealed off")


def test_the_test_army_must_be_able_to_stand_where_it_is_deployed(tmp_path):
    written(tmp_path, "campaign.toml", 'heroes.bram.job = "knight"\nchapters = [{ map = "level.txt", army = "bram" }]')
    found = findings(tmp_path, "mountain 1\ndeploy 0,0\nmage 1,0")
    assert found == ["error: Bram is deployed on mountain, which a knight cannot enter"]
