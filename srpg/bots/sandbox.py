"""The command that starts a bot's process: inside bubblewrap, where that works."""

import os
import shutil
import site
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from srpg.bots.source import BotSource
from srpg.core.errors import SrpgError
from srpg.files.shipped import data_folder

_HERE = Path(__file__).resolve().parent
_SYSTEM = ("/usr/lib", "/usr/lib64", "/usr/local/lib", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives")
_SCRATCH_BYTES = 16 * 2**20
_PYTHON_START = "import sys; sys.path.append(sys.argv[1]); from srpg.bots.python_host import main; main()"


def command_for(source: BotSource, memory: int) -> list[str]:
    runtime: list[str | Path]
    if source.is_python:
        command = [sys.executable, "-P", "-B", "-X", "utf8", "-c", _PYTHON_START, str(_HERE.parent.parent)]
        runtime = [*_python_runtime(), _HERE.parent, data_folder() / "levels"]
    else:
        node = find_node()
        command = [str(node), f"--max-old-space-size={memory >> 20}", "--trace-sigint", str(_HERE / "clashjs/host.cjs")]
        runtime = [node, node.parent.parent / "lib", "/usr/share/nodejs", _HERE / "clashjs"]
    return _confined(command, runtime, source.copy.folder) if is_available() else command


def environment() -> dict[str, str]:
    """None of the user's variables, which may hold secrets. One thread for numpy, since CPU time is what counts."""
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ}
    packages = {"PYTHONUSERBASE": site.getuserbase()} if site.ENABLE_USER_SITE else {}
    return needed | packages | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def find_node() -> Path:
    if node := shutil.which("node") or shutil.which("nodejs"):
        return Path(node).resolve()
    raise SrpgError(
        "A JavaScript bot needs Node.js, and there is no `node` on the PATH."
        " Get it from https://nodejs.org or your package manager (apt install nodejs, brew install node)."
    )


@cache
def is_available() -> bool:
    """Bubblewrap may be installed and yet forbidden to make namespaces, as in many containers."""
    if not shutil.which("bwrap"):
        return False
    trial = _confined([sys.executable, "-I", "-S", "-c", ""], _python_runtime(), _HERE)
    return subprocess.run(trial, capture_output=True, env=environment(), check=False).returncode == 0


def _python_runtime() -> list[str | Path]:
    """Not the prefixes whole: a virtual environment may be a project's own folder."""
    prefixes = dict.fromkeys((sys.base_prefix, sys.prefix))
    parts = [Path(prefix, part) for prefix in prefixes for part in ("bin", "lib", "lib64", "pyvenv.cfg")]
    program = Path(sys.executable)
    links = [program.parent / program.readlink()] if program.is_symlink() else []
    user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    beside = [path for path in (program.resolve(), *links) if not any(map(path.is_relative_to, parts))]
    return [*parts, *beside, *user]


def _confined(command: list[str], runtime: Iterable[str | Path], folder: Path) -> list[str]:
    readable = dict.fromkeys(map(os.path.normpath, (*_SYSTEM, *runtime, folder)))
    return [
        str(shutil.which("bwrap")),
        *("--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--dev", "/dev", "--proc", "/proc"),
        *("--size", str(_SCRATCH_BYTES), "--tmpfs", "/tmp"),
        *(word for path in readable for word in ("--ro-bind-try", path, path)),
        *("--remount-ro", "/", "--remount-ro", "/dev", "--remount-ro", "/proc", "--chdir", str(folder), "--"),
        *command,
    ]
