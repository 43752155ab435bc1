import re

import pytest

from srpg.core.errors import FileError
from srpg.files.swarm_settings import read_swarm_settings
from srpg.swarm.settings import RANGES, Settings
from tools import ROOT

GUIDE = ROOT / "docs" / "swarm.md"


def read(folder, text):
    (folder / "swarm.toml").write_text(text)
    return read_swarm_settings(folder / "swarm.toml")


def test_the_guides_example_loads(tmp_path):
    example = re.search(r"```toml\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1]
    assert read(tmp_path, example) == Settings(swarms=30, largest=10, top_speed=6, acceleration=0.5)


def test_the_guide_gives_every_default_and_range():
    rows = (
        f"| `{name}` | {getattr(Settings(), name)} | {span.least} to {span.most} |" for name, span in RANGES.items()
    )
    assert [row for row in rows if row not in GUIDE.read_text("utf-8")] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("size = -3", "`size` cannot be .*from 1,000 to 6,400"),
        ("hp = 2.5", "`hp` cannot be .*whole number from 1 to 20"),
        ("acceleration = nan", "`acceleration` cannot be .*from 0.1 to 2"),
        ("acceleration = true", "`acceleration` cannot be"),
        ("smallest = 31", "`smallest` cannot be 31.*from 1 to `largest`, 30"),
        ("top_sped = 3", "unknown key .*top_sped.*Did you mean 'top_speed'"),
        ("size = ", "not valid TOML"),
    ],
)
def test_an_impossible_setting_is_named_with_its_range(tmp_path, line, message):
    with pytest.raises(FileError, match=message):
        read(tmp_path, line)
