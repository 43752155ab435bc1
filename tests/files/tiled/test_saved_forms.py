"""One level reads the same in every form in which it can be saved."""

import json
import shutil
import subprocess
import sys

import pytest

from srpg.files.tiled import read_map
from srpg.paint.ground import Ground
from tests.tiled_maps import SAVED_FORMS, needs_tiled, run_tiled

FORMS = sorted(path.name for path in SAVED_FORMS.glob("*.tm?"))
EXPECTED = json.loads((SAVED_FORMS / "expected.json").read_text(encoding="utf-8"))
# Tiled 1.8, which Debian has, drops what later versions added.
EXPORTABLE = [form for form in FORMS if form not in ("tiled-1.9.tmx", "class-property.tmx", "windows.tmx")]


def level(path):
    tiled = read_map(path)
    names = [tiled.tiles[key].properties["terrain"] for key in tiled.layers[0].cells]
    units = []
    for unit in tiled.objects:
        typed = {name.lower(): value.strip().lower() for name, value in unit.properties.items()}
        figures = {"team": typed["team"], "job": typed["job"], "level": int(typed["level"]), "hp": int(typed["hp"])}
        units.append({"name": unit.name, "pos": list(unit.cell), **figures})
    assert {unit.kind for unit in tiled.objects} == {"unit"}
    assert (tiled.properties["title"], tiled.warnings) == ("The Ford", ())
    assert Ground(tiled.art).whole().size == (128, 96)
    width = tiled.layout.width
    return [names[start : start + width] for start in range(0, len(names), width)], units


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SAVED_FORMS, tmp_path / "mes cartes é")


@pytest.mark.parametrize("form", FORMS)
def test_every_form(form):
    assert level(SAVED_FORMS / form) == (EXPECTED["terrain"], EXPECTED["units"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_every_form_after_a_windows_editor(copy, encoding):
    for path in [*copy.glob("*.tm?"), *copy.rglob("*.tsx"), *copy.rglob("*.tx")]:
        text = path.read_text(encoding="utf-8-sig").replace("tiles/", "tiles\\\\").replace("units/", "units\\")
        path.write_text(text, encoding=encoding, newline="\r\n")
    assert [level(copy / form) for form in FORMS] == [(EXPECTED["terrain"], EXPECTED["units"])] * 16


@needs_tiled
@pytest.mark.parametrize("form", EXPORTABLE)
@pytest.mark.parametrize("export", ["json", "tmx --embed-tilesets --detach-templates"])
def test_every_form_after_tiled_exports_it(copy, form, export):
    kind, *options = export.split()
    run_tiled("tiled", *options, "--export-map", kind, copy / form, copy / f"exported.{kind}")
    assert level(copy / f"exported.{kind}") == (EXPECTED["terrain"], EXPECTED["units"])


def test_sources_are_all_the_files_that_were_read():
    names = ["templates.tmx", "tiles/ground.tsx", "tiles/ground.png"]
    names += [f"units/{job}.tx" for job in ("lord", "knight", "brigand")]
    assert read_map(SAVED_FORMS / "templates.tmx").sources == tuple(SAVED_FORMS / name for name in names)


def test_pytmx_is_imported_late_and_says_nothing():
    script = (
        "import pathlib, sys; from srpg.files.tiled import read_map; assert 'pytmx' not in sys.modules; "
        "read_map(pathlib.Path(sys.argv[1])); assert 'pytmx' in sys.modules"
    )
    command = [sys.executable, "-c", script, SAVED_FORMS / "clean.tmx"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
