import pytest

from srpg.campaign import supplies
from srpg.campaign.supplies import CONVOY
from srpg.core.errors import IllegalCommand
from tests.tiny_campaign import at_second_chapter, bag


@pytest.fixture
def army(tiny):
    return at_second_chapter(tiny).army


def test_a_full_bag_refuses_a_gift_and_sends_a_purchase_to_the_convoy(tiny, army):
    army = supplies.hand_over(supplies.hand_over(army, "bram", 0, "wren"), "bram", 0, "wren")
    with pytest.raises(IllegalCommand, match="already carries 5"):
        supplies.hand_over(army, "isa", 0, "wren")
    army = supplies.buy(tiny.tables, army, "salve", "wren")
    assert ([item.name for item in army.convoy], army.gold) == (["salve"], 1000 - tiny.tables.items["salve"].price)


def test_nothing_is_bought_on_credit_and_selling_fetches_half(tiny, army):
    with pytest.raises(IllegalCommand, match="the army has 1000"):
        supplies.buy(tiny.tables, army, "gem", CONVOY)
    assert supplies.sell(tiny.tables, army, "bram", 1).gold == 1000 + tiny.tables.items["gem"].price // 2


def test_anyone_may_use_a_charm_but_a_seal_needs_level_ten(tiny, army):
    boosted = supplies.use(tiny.tables, army, "wren", 2, "isa")
    assert boosted.units[2].hp == boosted.units[2].stats.hp == army.units[2].hp + 7
    assert bag(boosted, "wren") == ["iron sword", "seal"]
    (seal,) = supplies.seals(tiny.tables, army, "bram")
    with pytest.raises(IllegalCommand, match="level 10"):
        supplies.use(tiny.tables, army, *seal, "bram")
    with pytest.raises(IllegalCommand, match="no use between battles"):
        supplies.use(tiny.tables, army, "wren", 0, "wren")
    assert supplies.use(tiny.tables, army, *seal, "wren").units[0].job == "commander"
