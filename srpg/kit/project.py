"""The Tiled project: drop-down lists, the properties of each class, and the commands that play and check a map."""

import json
import sys
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element

from srpg.files.fields import spelt
from srpg.files.levels.ground import TILE_PROPERTIES
from srpg.files.levels.loader import MAP_PROPERTIES
from srpg.files.levels.places import PLACE_PROPERTIES
from srpg.files.levels.units import UNIT_PROPERTIES
from srpg.files.setting import Setting
from srpg.files.tmx_writer import xml_bytes
from srpg.kit.markup import Value, described, element, spelt_out
from srpg.tactics.state import OBJECTIVES
from srpg.tactics.unit import ORDERS, TEAMS

PROJECT_FILE = "campaign.tiled-project"
_OBJECT_TYPES_FILE = "objecttypes.xml"
# The rest default to an empty text. That includes a unit's figures, where 0 would not mean "as the job has it".
_DEFAULTS: dict[str, Value] = {
    **{"objective": "rout", "team": "enemy", "ai": "charge", "level": 1},
    **dict.fromkeys(("boss", "fog", "skirmish"), False),
    **dict.fromkeys(("turns", "turn", "repeat", "gold", "route"), 0),
}
_COLOURS = {"unit": "#ffffff", "deploy": "#3f74d1", "seize": "#e8b83f", "escape": "#3fb562", "defend": "#d1453f"}
_OTHER_COLOUR = "#c070e0"
_OBJECT_CLASSES: dict[str, Iterable[str]] = {"unit": UNIT_PROPERTIES} | {
    str(kind): names for kind, names in PLACE_PROPERTIES.items()
}


def project_files(setting: Setting) -> dict[str, bytes]:
    """Tiled 1.8 takes the classes of objects from a file of their own, and later versions from the project."""
    classes = [_class(name, names, "object", "tile") for name, names in _OBJECT_CLASSES.items()]
    classes += [_class("level", MAP_PROPERTIES, "map"), _class("ground", TILE_PROPERTIES, "tile")]
    project = {
        "automappingRulesFile": "",
        "commands": [_command("Play", "play --watch", "F5"), _command("Check", "check", "F6")],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": _OBJECT_TYPES_FILE,
        "propertyTypes": [{"id": number, **kind} for number, kind in enumerate([*_lists(setting), *classes], 1)],
    }
    session = {
        "project": PROJECT_FILE,
        "activeFile": "chapter1.tmx",
        "openFiles": ["chapter1.tmx"],
        "expandedProjectPaths": ["."],
    }
    types = element("objecttypes", *(_object_type(name, names) for name, names in _OBJECT_CLASSES.items()))
    return {
        PROJECT_FILE: json.dumps(project, indent=2).encode(),
        PROJECT_FILE.replace("project", "session"): json.dumps(session, indent=2).encode(),
        _OBJECT_TYPES_FILE: xml_bytes(types),
    }


def _command(name: str, arguments: str, shortcut: str) -> dict[str, object]:
    """This very Python, so that the PATH does not matter. `-P` keeps it from importing files that lie by the map."""
    return {
        "name": name,
        "command": sys.executable,
        "arguments": f"-P -m srpg {arguments} %mapfile",
        "shortcut": shortcut,
        "workingDirectory": "",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }


def _lists(setting: Setting) -> list[dict[str, object]]:
    tables = setting.tables
    single: Mapping[str, Iterable[str]] = {
        "objective": OBJECTIVES,
        "team": TEAMS,
        "ai": ORDERS,
        "terrain": ("", *tables.terrain),
        "job": ("", *tables.jobs),
        "item": ("", *tables.items),
        "drops": ("", "100 gold", "500 gold", "1000 gold", *tables.items),
        "portrait": ("", *sorted(setting.portraits)),
    }
    several: Mapping[str, Iterable[str]] = {"skills": tables.skills, "difficulty": tables.difficulty}
    return [
        {"name": name, "type": "enum", "storageType": "string", "values": [*values], "valuesAsFlags": name in several}
        for name, values in {**single, **several}.items()
    ]


def _members(names: Iterable[str]) -> dict[str, Value]:
    return {spelt(name): _DEFAULTS.get(name, "") for name in sorted(names)}


def _class(name: str, names: Iterable[str], *uses: str) -> dict[str, object]:
    members = [
        {key.replace("ytype", "yType"): text for key, text in described(member, value).items()} | {"value": value}
        for member, value in _members(names).items()
    ]
    return {
        "name": name,
        "type": "class",
        "color": _COLOURS.get(name, _OTHER_COLOUR),
        "members": members,
        "useAs": uses,
    }


def _object_type(name: str, names: Iterable[str]) -> Element:
    members = (
        element("property", **described(key, value), default=spelt_out(value)) for key, value in _members(names).items()
    )
    return element("objecttype", *members, name=name, color=_COLOURS.get(name, _OTHER_COLOUR))
