"""Any input gives a level or a LevelError, and a level that loads can be checked, started and saved."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srpg.check import check
from srpg.core.errors import LevelError
from srpg.files import campaigns
from srpg.files.levels import load_level, script
from srpg.files.levels.units import UNIT_PROPERTIES
from srpg.files.tables import ROW_TYPES, keys_of
from srpg.tactics import rules
from srpg.tactics.level import Setup, set_up
from srpg.tactics.soundness import check_state
from tests.designs import DUEL, FIELD, PLAN, text_level, written

WORDS = ["", "lord", "ada", "band", "wren", "ford", "mage", "salve", "canter", "player", "river", "true", "1,1", "hold"]
quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)
scalars = st.sampled_from(WORDS) | st.integers(-1, 3) | st.one_of(st.booleans(), st.integers(), st.floats(), st.text())


def tables(keys, values=scalars):
    return st.dictionaries(st.sampled_from(sorted(keys)), values, max_size=3)


anything = st.recursive(scalars, lambda inner: st.lists(inner, max_size=2) | tables(["hp", "foot", *WORDS], inner))


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(entry)}" for key, entry in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


@pytest.fixture(scope="module")
def attempt(tmp_path_factory):
    def attempt(files):
        folder = tmp_path_factory.mktemp("design")
        level = text_level(folder, DUEL + "deploy 0,1 0,2", script="")
        for name, text in ({"campaign.toml": PLAN} | files).items():
            written(folder, name, text)
        faults = check([level]).faults
        assert all(fault.file and fault.cause and fault.remedy for fault in faults)
        with suppress(LevelError):
            loaded = load_level(level)
            check_state(rules.start(set_up(loaded.level, Setup()))[-1][1], loaded.art.layout)

    return attempt


@quick
@given(st.sampled_from(["level.txt", "script.toml", "campaign.toml"]), st.text('19.#x ,=:\n"[]lord\0é٣') | st.text())
def test_any_text(attempt, name, text):
    attempt({name: text})


@quick
@given(st.lists(tables(UNIT_PROPERTIES), max_size=3))
def test_any_units(attempt, units):
    lines = (
        f"lord {x},1 " + " ".join(f'{key.replace(" ", "_")}="{value}"' for key, value in unit.items())
        for x, unit in enumerate(units)
    )
    attempt({"level.txt": FIELD + "\n".join(lines)})


@quick
@given(
    st.sampled_from(sorted(script.OCCASION_KEYS)),
    tables([*script.EFFECT_KEYS, "who", "at", "scene"], scalars | anything),
    tables(script.CONDITION_KEYS),
    tables([*script.TRIGGER_KEYS, *script.OCCASION_KEYS["enter"]], anything),
)
def test_any_script(attempt, occasion, effect, conditions, rest):
    attempt({"script.toml": "trigger = " + toml([{"on": occasion, "do": [effect], "if": conditions} | rest])})


@quick
@given(tables(campaigns.HERO_KEYS, anything), tables(campaigns.MEMBER_KEYS), tables(campaigns.CHAPTER_KEYS, anything))
def test_any_plan(attempt, hero, member, chapter):
    chapters = [{"map": "level.txt", "army": [{"hero": "wren"} | member]} | chapter]
    attempt({"campaign.toml": f"heroes.wren = {toml({'job': 'lord'} | hero)}\nchapters = {toml(chapters)}"})


@quick
@given(st.data(), st.sampled_from(sorted(ROW_TYPES)), st.sampled_from(["lord", "iron sword", "plain", "normal"]))
def test_any_table(attempt, data, table, row):
    attempt({f"tables/{table}.toml": f"{toml(row)} = {toml(data.draw(tables(keys_of(ROW_TYPES[table]), anything)))}"})
