import doctest
import re
from pathlib import Path
from typing import get_args

import srpg
from srpg.tactics.commands import Command, parse, usage

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def test_the_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile("docs/api.md", module_relative=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    assert results.attempted > 0
    assert results.failed == 0


def test_every_public_name_is_there():
    names = {*srpg.__all__, *(name for kind in (srpg.Battle, srpg.View) for name in dir(kind) if name[0] != "_")}
    assert [name for name in names if not re.search(rf"`(srpg\.)?{name}\b", PAGE)] == []


def test_every_command_has_its_form_and_an_example():
    rows = re.findall(r"^\| `(.+?)` \| `(.+?)` \|", PAGE.partition("## Text commands")[2], re.MULTILINE)
    assert {form: type(parse(example)) for form, example in rows} == {usage(kind): kind for kind in get_args(Command)}
