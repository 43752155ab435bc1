from msgspec.structs import replace

from srpg.ai.quartermaster import prepare
from srpg.tactics.unit import Item
from tests.tiny_campaign import at_second_chapter, bag, level_ahead, won


def test_it_promotes_boosts_sells_and_restocks(tiny):
    progress = at_second_chapter(tiny)
    wren, bram, isa = progress.army.units
    army = replace(progress.army, units=(wren, replace(bram, items=bram.items[1:]), replace(isa, items=())), gold=0)
    army = prepare(army, level_ahead(tiny, progress), tiny.chapters[1].shop, "normal")
    assert army.units[0].job == "commander"
    assert not {"seal", "life charm", "gem"} & {item.name for item in (*army.convoy, *army.units[0].items)}
    assert ("iron lance" in bag(army, "bram"), "heal" in bag(army, "isa"), army.gold >= 0) == (True, True, True)
    assert [unit.pos for unit in army.units] == [None, (0, 1), (0, 2)]


def test_it_takes_a_healer_and_draws_on_the_convoy_and_on_those_who_stay(tiny):
    progress = won(tiny, at_second_chapter(tiny))
    army = prepare(replace(progress.army, convoy=(Item("salve", 3),)), level_ahead(tiny, progress), (), "normal")
    assert [unit.id for unit in army.units if unit.pos] == ["isa"]
    assert (bag(army, "bram"), "salve" in bag(army, "wren")) == ([], True)
