"""A bot's code as a value: its file and those that it imports. That is all it can read, and all that travels."""

import ast
import json
import os
import re
import shutil
import tempfile
import warnings
import weakref
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from srpg.core import limits
from srpg.core.errors import Fault, FileError
from srpg.files.atomic import explained

PYTHON, JAVASCRIPT = (".py",), (".js", ".mjs", ".cjs")
SUFFIXES = PYTHON + JAVASCRIPT
_MODULES = (*JAVASCRIPT, ".json")
_MOST_FILES = 10_000
_SPECIFIER = re.compile(r"""\b(?:require\s*\(|import\s*\(?|from)\s*["'`]([^"'`\n\0]{1,200})["'`]""")


class BotSource(Struct, frozen=True, dict=True):
    """`files` and `main` go by their paths from the nearest folder that holds them all, which is `root`."""

    root: Path
    main: str
    files: dict[str, bytes]

    @property
    def path(self) -> Path:
        return self.root / self.main

    @property
    def is_python(self) -> bool:
        return self.path.suffix.lower() in PYTHON

    @property
    def own_files(self) -> list[Path]:
        """Those that its author edits."""
        return [self.root / name for name in self.files if "node_modules" not in name]

    @cached_property
    def copy(self) -> "_Copy":
        return _Copy(self.files)


class _Copy:
    """The files in a temporary folder, which lasts as long as this does."""

    def __init__(self, files: dict[str, bytes]) -> None:
        with explained(Path(tempfile.gettempdir()), "written"):
            self.folder = Path(tempfile.mkdtemp(prefix="srpg-bot-")).resolve()
            weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
            for name, data in files.items():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(data)


def read_bot(path: Path) -> BotSource:
    """Nothing in it is run. Raises FileError."""
    if not os.path.isfile(path):  # noqa: PTH113
        raise FileError(Fault(str(path), "", "there is no such bot file", "Check its name and folder."))
    main, found, size = _plain(path), dict[Path, bytes](), 0
    waiting = [main]
    while waiting:
        if (file := waiting.pop()) in found:
            continue
        with explained(file, "read"):
            size += file.stat().st_size
            if size > limits.FILE_BYTES or len(found) == _MOST_FILES:
                cause = f"with its imports it is over {limits.FILE_BYTES >> 20} MB or {_MOST_FILES:,} files"
                raise FileError(Fault(str(path), "", cause, "Make it import less."))
            found[file] = data = file.read_bytes()
            if file.suffix.lower() in PYTHON:
                waiting += _python_imports(file, data, main.parent)
            elif file.name == "package.json":
                waiting += _packages_needed_by(file, data)
            elif "node_modules" not in file.relative_to(os.path.commonpath([file, main])).parts:
                waiting += _javascript_imports(file, data)
    root = Path(os.path.commonpath([file.parent for file in found]))
    files = {file.relative_to(root).as_posix(): data for file, data in found.items()}
    return BotSource(root, main.relative_to(root).as_posix(), files)


def _plain(path: Path) -> Path:
    """Absolute and without `..`, but with its links kept, since imports go by the names."""
    return Path(os.path.normpath(path.absolute()))


def _python_imports(file: Path, data: bytes, top: Path) -> Iterator[Path]:
    """Modules and packages beside the bot. Installed ones are part of the runtime."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(data)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return  # The bot's own process will say what is wrong, and where.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, module = (node.level, node.module or "") if isinstance(node, ast.ImportFrom) else (0, "")
            for alias in node.names:
                place = _plain(file.joinpath(*[".."] * level)) if level else top
                for part in filter(None, f"{module}.{alias.name}".split(".")):
                    place /= part
                    candidates = place.with_suffix(".py"), place / "__init__.py"
                    yield from (each for each in candidates if each.is_relative_to(top) and os.path.isfile(each))  # noqa: PTH113


def _javascript_imports(file: Path, data: bytes) -> Iterator[Path]:
    for specifier in _SPECIFIER.findall(data.decode(errors="replace")):
        if specifier.startswith("."):
            base = _plain(file.parent / specifier)
            candidates = (Path(f"{base}{ending}") for ending in ("", *_MODULES, "/index.js"))
            yield from [each for each in candidates if each.suffix in _MODULES and os.path.isfile(each)][:1]  # noqa: PTH113
        else:
            yield from _package("/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1]), file)


def _packages_needed_by(manifest: Path, data: bytes) -> Iterator[Path]:
    try:
        names = list(json.loads(data)["dependencies"].keys())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return
    for name in names:
        yield from _package(name, manifest)


def _package(name: str, importer: Path) -> list[Path]:
    """All the code of a package in the nearest `node_modules` that has it."""
    if re.fullmatch(r"(@\w[\w.-]*/)?\w[\w.-]*", name):
        for folder in importer.parents:
            if os.path.isdir(package := folder / "node_modules" / name):  # noqa: PTH112
                return [file for file in sorted(package.rglob("*")) if file.suffix in _MODULES and file.is_file()]
    return []
