"""What users' programs and files may rely on. `python -m tests.released` adds whatever is new to the record."""

import inspect
import json
from pathlib import Path
from typing import get_args

import msgspec
import typer

import srpg
from srpg import catalog
from srpg.check import Findings
from srpg.cli import app
from srpg.controls.settings import ACTIONS, Settings
from srpg.files import campaigns, stored_games
from srpg.files.levels import ground, loader, places, script, units
from srpg.files.tables import shipped_tables
from srpg.playtest.campaign import CampaignSummary
from srpg.playtest.summary import Summary
from srpg.swarm.settings import RANGES
from srpg.tactics.commands import Command, usage
from srpg.tournament.standings import Report

RECORD = Path(__file__).parent / "samples" / "released.json"


def offered():
    """The words under each heading."""
    sections = (*_python(), *_command_line(), *_designs(), *_stored())
    return {heading: set(words) for heading, words in sections}


def recorded():
    return {heading: set(words) for heading, words in json.loads(RECORD.read_bytes()).items()}


def lacking(these, among):
    return {heading: words for heading in these if (words := these[heading] - among.get(heading, set()))}


def _python():
    yield "srpg", srpg.__all__
    for name in srpg.__all__:
        thing = getattr(srpg, name)
        if inspect.isfunction(thing):
            yield f"srpg.{name}()", _parameters(thing)
        elif issubclass(thing, Exception):
            yield f"srpg.{name} is caught as", {base.__name__ for base in thing.__mro__} & {*srpg.__all__}
        else:
            members = {key: value for key, value in inspect.getmembers(thing) if not key.startswith("_")}
            yield f"srpg.{name}", members
            methods = ((key, value) for key, value in members.items() if inspect.isfunction(value))
            yield from ((f"srpg.{name}.{key}()", _parameters(method)) for key, method in methods)
    yield "text commands", map(usage, get_args(Command))
    yield from ((f"agents of {game}", entry.built_in) for game, entry in catalog.GAMES.items())


def _parameters(function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield f"{sum(each.default is each.empty for each in parameters)} required"
    for place, each in enumerate(parameters, 1):
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"{'keyword' if each.kind is each.KEYWORD_ONLY else place}: {each.name}{default}"


def _command_line():
    for name, command in typer.main.get_command(app).commands.items():
        words = [f"{sum(each.required for each in command.params)} required"]
        for each in command.params:
            if each.param_type_name == "argument":
                words.append(each.name.upper() + "..." * (each.nargs < 0))
            else:
                value = "" if each.is_flag else f"={'' if each.default is None else each.default}"
                words += [flag + value for flag in each.opts]
        yield f"srpg {name}", words
    for name, *shapes in (("check", Findings), ("playtest", Summary, CampaignSummary), ("tournament", Report)):
        yield from _fields(f"srpg {name} --json", *shapes)


def _designs():
    yield "map properties", loader.MAP_PROPERTIES
    yield "tile properties", ground.TILE_PROPERTIES
    yield "unit properties", units.UNIT_PROPERTIES
    yield from ((f"{kind} properties", names) for kind, names in places.PLACE_PROPERTIES.items())
    for name in ("SCRIPT_KEYS", "TRIGGER_KEYS", "OCCASION_KEYS", "CONDITION_KEYS", "EFFECT_KEYS"):
        yield name.lower().replace("_", " "), getattr(script, name)
    for name in ("CAMPAIGN_KEYS", "HERO_KEYS", "CHAPTER_KEYS", "MEMBER_KEYS"):
        yield name.lower().replace("_", " "), getattr(campaigns, name)
    yield from ((f"shipped {name}", rows) for name, rows in msgspec.structs.asdict(shipped_tables()).items())
    yield "swarm settings", RANGES
    yield "shipped levels", loader.shipped_levels()


def _stored():
    yield from _fields("settings", Settings)
    yield "actions that keys are bound to", ACTIONS
    for name, stored in stored_games.GAMES.items():
        yield from _fields(f"stored {name}", stored.state_type, stored.event_type)


def _fields(heading, *shapes):
    """Of every struct that these hold, however deep, with the words that a field may choose from."""
    for name, schema in msgspec.json.schema_components(shapes)[1].items():
        fields = schema.get("properties", {})
        choices = (f"{key}={word}" for key, field in fields.items() for word in field.get("enum", ()))
        places = (
            f"{place}: {field.get('type', 'value')}" for place, field in enumerate(schema.get("prefixItems", ()), 1)
        )
        yield f"{heading}: {name}", (*fields, *choices, *places, *schema.get("enum", ()))


if __name__ == "__main__":
    old, new = recorded(), offered()
    rows = (
        f"{json.dumps(key)}: {json.dumps(sorted({*old.get(key, ()), *new.get(key, ())}))}" for key in sorted(old | new)
    )
    RECORD.write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())
