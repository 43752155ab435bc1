import re
from pathlib import Path

from srpg.gui.screen import Screen
from srpg.gui.ui import Ui
from tests.scenario import scenario

PAGE = (Path(__file__).parents[2] / "docs/contributing.md").read_text(encoding="utf-8")


def test_the_examples_run(player):
    names = {"Screen": Screen, "Ui": Ui, "scenario": scenario}
    exec("".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)), names)
    names["test_a_forest_slows_a_lord"]()
    title = player.app.top
    player.app.push(names["Credits"](player.app))
    assert player.choose("Close").app.top is title
