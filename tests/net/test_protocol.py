"""If one of these must change, an older release would misread the new messages: raise `protocol.VERSION`."""

import re
from pathlib import Path
from typing import get_args

import msgspec

from srpg.net import protocol as wire
from tests.network import Table

PAGE = (Path(__file__).parents[2] / "docs" / "network.md").read_text(encoding="utf-8")
VERSION_1 = {
    "hello": "version rules key name code spectate match",
    "play": "command turn",
    "say": "text",
    "vote": "motion agree",
    "typing": "",
    "resign": "",
    "thanks": "",
    "echo": "",
    "welcome": "match game title seat viewpoint turn to_act view setting",
    "steps": "steps turn to_act yours",
    "status": "players spectators started paused clock speed motion",
    "said": "text name seat",
    "refused": "cause text yours",
    "over": "winner reason replay",
}


def test_the_messages_of_version_1():
    kinds = get_args(wire.FromGuest | wire.FromHost)
    assert wire.VERSION == 1
    assert {kind.__struct_config__.tag: " ".join(kind.__struct_fields__) for kind in kinds} == VERSION_1
    assert wire.Setting.__struct_fields__ == ("art", "assets", "first_view")
    assert wire.Player.__struct_fields__ == ("seat", "name", "present", "seconds", "rate", "agrees")


def test_the_page_names_every_message_field_and_cause():
    for name, fields in VERSION_1.items():
        row = next(line for line in PAGE.splitlines() if line.startswith(f"| `{name}` |"))
        assert all(f"`{field}`" in row for field in fields.split())
    assert all(f"`{cause}`" in PAGE for cause in get_args(wire.Cause))


def test_the_exchange_on_the_page_is_what_the_host_does():
    ada, _ = Table().fill()
    exchange = re.findall(r"^> (.*)\n< (.*)$", PAGE, re.MULTILINE)
    assert len(exchange) == 2
    for sent, answer in exchange:
        ada.do(sent.encode())
        assert ada.messages[-1] == msgspec.json.decode(answer)
