import pytest

from srpg.core.names import canonical, suggestion


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Cost_Armor ", "cost armour"), ("pegasus--RIDER", "pegasus rider"), ("defense", "defence"), ("e\u0301", "é")],
)
def test_names_as_people_type_them(typed, name):
    assert canonical(typed) == name


def test_a_suggestion_lists_the_choices_only_if_they_are_few():
    assert suggestion("Forrest", ["fort", "forest"]) == "Did you mean 'forest'? The choices are: forest, fort."
    assert suggestion("forrest", ["forest", *"abcdefghijklm"]) == "Did you mean 'forest'?"
    assert suggestion("forest", []).startswith("None is defined")
