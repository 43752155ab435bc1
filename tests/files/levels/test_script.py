import pytest

import srpg
from srpg.files.levels import load_level
from srpg.tactics import script as sc
from tests.designs import DUEL, faults_of, text_level, thing, written
from tests.tiled_maps import chunked, objects, properties, write_map


def effects(folder, effect, more=""):
    script = f'{more}\n[[trigger]]\non = "start"\ndo = [{effect}]'
    return load_level(text_level(folder, script=script)).level.script.triggers[0].effects


@pytest.mark.parametrize(
    ("effect", "expected"),
    [
        ('{ hint = "Ada: is slow." }', [sc.Say((sc.Line("Ada: is slow."),), hint=True)]),
        ('{ say = "Dusk.", scene = "Camp" }', [sc.Say((sc.Line("Dusk."),), "camp")]),
        ('{ reinforce = "Band" }', [sc.Reinforce("band")]),
        ('{ remove = ["brigand_1", "lord"] }', [sc.Remove("brigand 1"), sc.Remove("ada")]),
        ('{ team = "Ally", who = "band" }', [sc.SetTeam("band", "ally")]),
        ('{ ai = "flee", who = "band" }', [sc.SetOrders("band", "flee")]),
        ('{ tile = "river", at = ["ford", "0, 2"] }', [sc.SetTiles(((1, 1), (2, 1), (0, 2)), "river")]),
        ('{ give = "salve, gem", gold = 5, who = "Ada" }', [sc.Give(("salve", "gem"), 5, "ada")]),
        ("{ gold = 5 }", [sc.Give((), 5)]),
        ('{ set = "Met_Him" }, { clear = "x" }', [sc.SetFlag("met him"), sc.SetFlag("x", on=False)]),
        ('{ win = "Peace" }, { lose = "War" }', [sc.Finish(True, "Peace"), sc.Finish(False, "War")]),
    ],
)
def test_each_effect(tmp_path, effect, expected):
    assert list(effects(tmp_path, effect)) == expected


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("ada: Now: go.", sc.Line("Now: go.", "Ada", "lord", "ada")),
        ("Brigand 1: No.", sc.Line("No.", "Brigand", "brigand", "brigand 1")),
        ("Old Tom: Rain.", sc.Line("Rain.", "Old Tom", "elder")),
        ("Merchant: Buy.", sc.Line("Buy.", "Merchant", "merchant")),
        ("A Voice: Who?", sc.Line("Who?", "A Voice")),
        ("It is 10:30.", sc.Line("It is 10:30.")),
        (": Next day: rain.", sc.Line("Next day: rain.")),
        ("Ada (sad): Oh (no): go.", sc.Line("Oh (no): go.", "Ada", "lord", "ada", "sad")),
        ("old tom( ANGRY ) : Rain.", sc.Line("Rain.", "old tom", "elder", "", "angry")),
        ("A Voice (neutral): Who?", sc.Line("Who?", "A Voice")),
        ("A Voice (): Who?", sc.Line("Who?", "A Voice")),
        ("Tom (junior): Rain.", sc.Line("Rain.", "Tom (junior)", "child")),
        ("Tom (junior) (happy): Sun.", sc.Line("Sun.", "Tom (junior)", "child", "", "happy")),
        (": Dusk (late): rain.", sc.Line("Dusk (late): rain.")),
    ],
)
def test_a_speaker_is_a_unit_else_a_portrait_else_a_name(tmp_path, text, line):
    (say,) = effects(tmp_path, f'{{ say = "{text}" }}', '[speakers]\n"old tom" = "Elder"\n"Tom (junior)" = "child"')
    assert say.lines == (line,)


def test_a_trigger_and_its_conditions_reach_the_rules(tmp_path):
    script = """
        [[trigger]]
        on = "Enter"
        place = "FORD"
        if = { present = "band", not_flags = ["late"], until_turn = 2, difficulty = "normal" }
        do = { win = "Ada is across" }
    """
    assert srpg.load(text_level(tmp_path, script=script)).play("move 0,0 1,1").outcome.reason == "Ada is across"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ('[[trigger]]\non = "start"\ndo = { say = "Ada (angy): No." }', "expression 'angy'. Did you mean 'angry'?"),
        ("[[triggers]]", "Did you mean 'trigger'?"),
        ("trigger = 3", "`trigger` cannot be '3'"),
        ("[[trigger]]", "trigger 1: `on` is missing"),
        ('[[trigger]]\non = "begin"', "unknown occasion 'begin'"),
        ('[[trigger]]\non = "start"\nturn = 2', "unknown key 'turn'"),
        ('[[trigger]]\non = "death"\nunit = "Adda"', "Did you mean 'ada'?"),
        ('[[trigger]]\non = "enter"\nplace = "fort"', "Did you mean 'ford'?"),
        ("[[trigger]]\nif = { not_flag = 1 }", "trigger 1, if: unknown key 'not_flag'. Did you mean 'not_flags'?"),
        ('[[trigger]]\ndo = [{ sya = "x" }]', "trigger 1, effect 1: unknown effect 'sya'. Did you mean 'say'?"),
        ('[[trigger]]\ndo = [{ say = "x", set = "y" }]', "Give each effect its own { }"),
        ('[[trigger]]\ndo = [{ ai = "hold" }]', "`who` is missing"),
        ('[[trigger]]\ndo = [{ remove = "" }]', "`remove` is missing"),
        ('[[trigger]]\ndo = [{ tile = "sea", at = "4,0" }]', "tile 4,0 is off the map"),
        ('[[trigger]]\ndo = [{ say = "x", scene = "kamp" }]', "Did you mean 'camp'?"),
        ('[[trigger]]\non = "start', "this is not valid TOML"),
        ("#" * 2**21, "the limit for TOML is 1 MB"),
        ("a = “start”", "Retype the left double quotation mark"),
        ("a =\u00a01", "Retype the no-break space"),
        ('[[trigger]]\non = "start"\n[trigger]', "That is written twice"),
        ("[old tom]", "Put a name that has spaces in quotes"),
        ('[speakers]\nOld Tom = "elder"', "Put a name that has spaces in quotes"),
        ("on = start", "Put text in double quotes"),
        ("repeat = True", "true and false in small letters"),
        ('do = [{ say = "x",\r\n scene = "camp" }]', "Close the { on the same line"),
        ('map = "maps\\one.tmx"', "Write / in a path"),
        ('say = "Ada: "Go"."', "for a quotation mark"),
        ('[[trigger]]\ndo = [{ recruit = "ada" }]', "The choices are: ai, clear"),
        ("version = 2", "Install a newer srpg"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 100_000 + " = 1", "nested too deeply"),
        ("a = " + "9" * 5000, "a number is too long"),
        ("version = 0x" + "f" * 5000, "a vast number"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_script_is_explained(tmp_path, script, message):
    assert message in faults_of(text_level(tmp_path, script=script))


def test_reading_stops_when_one_unknown_name_is_repeated_without_end(tmp_path):
    script = '[[trigger]]\non = "start"\ndo = [{ remove = [' + '"adda", ' * 5000 + '] }, { set = "" }]'
    assert len(faults_of(text_level(tmp_path, script=script)).splitlines()) == 1


def test_many_short_sentences_are_not_taken_for_an_endless_key(tmp_path):
    (say,) = effects(tmp_path, '{ say = "Well, ' + "Go. " * 100 + '" }')
    assert say.lines[0].text.count("Go.") == 100


def test_an_empty_script_is_a_warning(tmp_path):
    assert [fault.cause for fault in load_level(text_level(tmp_path, script="")).warnings] == ["the file is empty"]


def test_a_missing_script_is_named(tmp_path):
    assert "lost.toml: the file is missing" in faults_of(text_level(tmp_path, "script: lost.toml\n" + DUEL))


def test_on_an_infinite_map_tiles_go_by_tileds_coordinates(tmp_path):
    written(tmp_path, "s.toml", '[[trigger]]\non = "start"\ndo = [{ tile = "sea", at = "-1,4" }]')
    parts = properties(script="s.toml"), chunked({(-2, 4): (1, 1, 1, 1)}), objects(thing("chest", -2, 5))
    loaded = load_level(write_map(tmp_path, *parts, infinite=1))
    assert loaded.level.script.triggers[0].effects[0].cells == ((1, 0),)
    assert loaded.place_labels[0].endswith("tile -2,5")
