import pytest

from srpg.tactics.battle import state_of
from srpg.tactics.forecast import face_off, if_all_hit
from tests.scenario import scenario


# The lord deals 5 + 6 - 3 = 8 and the brigand's counter 4 + 7 - 5 = 6, with no second strike.
@pytest.mark.parametrize(("brigand_hp", "after"), [(20, (12, 12)), (8, (18, 0))])
def test_a_foe_that_falls_first_does_not_hit_back(brigand_hp, after):
    state = state_of(scenario("L b", b={"hp": brigand_hp}))
    assert if_all_hit(face_off(state, *state.units)[2], (18, brigand_hp)) == after
