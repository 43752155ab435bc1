import json
import shutil

import pytest

from srpg import catalog
from srpg.bots.messages import Limits
from srpg.core.errors import SrpgError
from tests.bot_files import HASTY, VIEW, ask, needs_node, write

pytestmark = needs_node


def test_a_player_is_told_rows_and_columns(tmp_path):
    path = write(
        tmp_path, "echo.js", "module.exports = {info: {}, ai: (...told) => console.log(JSON.stringify(told))};"
    )
    answers, (note,) = ask(path)
    states = [
        {"position": list(each.pos[::-1]), "direction": each.direction, "ammo": 0, "isAlive": True}
        for each in (VIEW.me, *VIEW.enemies)
    ]
    environment = {"gridSize": 13, "ammoPosition": [list(VIEW.pickups[0][::-1])]}
    assert json.loads(note.removeprefix("print echo.js:1: ")) == [states[0], states[1:], environment]
    assert answers == ["wait"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.js", "var old = require('../lib/old.js'), pack = require('pack');\n"
                 "module.exports = {ai: () => old.same(pack.way)};"),
        ("a.cjs", "const {same} = require('../lib/modern');\nexports.ai = () => same(require('pack').way);"),
        ("a.js", "import old, {\n  same as echo,\n} from '../lib/old';\nimport {way} from 'pack';\n"
                 "export default {ai: () => echo(old.same(way))};"),
        ("a.js", "import twice, * as all from '../lib/modern.js';\n"
                 "const ai = () => twice(all.same('west'));\nexport {ai};"),
        ("a.mjs", "import old from '../lib/old.js';\nconst way = await 'west';\n"
                  "export default {ai: () => old.same(way)};"),
    ],
)  # fmt: skip
def test_modules_of_either_style_find_their_siblings_and_packages(tmp_path, name, code):
    write(tmp_path, "src/lib/old.js", "module.exports = {same: (x) => x};")
    write(
        tmp_path, "src/lib/modern.js", "export const same = (x) => x;\nexport default function twice(x) { return x; }"
    )
    write(tmp_path, "node_modules/pack/package.json", '{"main": "main.js", "dependencies": {"inner": "1"}}')
    write(tmp_path, "node_modules/pack/main.js", "exports.way = require('inner');")
    write(tmp_path, "node_modules/inner/index.js", "module.exports = 'west';")
    assert ask(write(tmp_path, f"src/players/{name}", code)) == (["west"], [])


@pytest.mark.parametrize(
    ("line", "limits", "answer", "report"),
    [
        ("nothing.here;", Limits(), "wait", "fault odd.js:3: ReferenceError: nothing is not defined"),
        ("return 7;", Limits(), "wait", "remark odd.js:2: it answered 7"),
        ("return ) 7;", Limits(), "forfeit", "fault odd.js:3: SyntaxError"),
        ("process.exit(1);", Limits(), "forfeit", "fault odd.js:3: it exited"),
        ("for (;;) Math.sqrt(2);", HASTY, "forfeit", "it missed its deadline"),
        ("for (a = []; ; ) a.push(Buffer.alloc(2 ** 22, 1));", Limits(9, memory=2**27), "forfeit", "out of memory"),
    ],
)  # fmt: skip
def test_mishaps_are_reported(tmp_path, line, limits, answer, report):
    path = write(tmp_path, "odd.js", f"export default {{\n  ai() {{\n    {line}\n  }},\n}};")
    answers, (note,) = ask(path, limits=limits)
    assert answers == [answer]
    assert report in note
    assert "odd.js:" in note.split()[1] != "odd.js:"


def test_random_numbers_follow_the_seed(tmp_path):
    path = write(tmp_path, "dice.js", "exports.ai = () => console.log(Math.random());")
    assert ask(path, seed=1) == ask(path, seed=1) != ask(path, seed=2)


def test_without_node_the_message_says_where_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _name: None)
    with pytest.raises(SrpgError, match=r"nodejs\.org"):
        catalog.entrant("arena", write(tmp_path, "a.js", ""))
