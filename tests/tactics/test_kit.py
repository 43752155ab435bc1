from msgspec.structs import replace

from srpg.files.tables import shipped_tables
from srpg.tactics.kit import kit_of
from tests.scenario import scenario


def test_a_kit_follows_both_the_unit_and_the_tables():
    tables, lord = shipped_tables(), scenario("L . b").units[0]
    assert kit_of(tables, lord).weapons
    assert not kit_of(tables, replace(lord, items=())).weapons
    pacifist = replace(tables, jobs=tables.jobs | {"lord": replace(tables.jobs["lord"], arms=())})
    assert not kit_of(pacifist, lord).weapons
    assert kit_of(tables, lord).weapons
