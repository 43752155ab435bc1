"""Runs every benchmark, or those named: `python -m benchmarks [NAME ...]`. The status is 1 if any misses a target."""

import shutil
import subprocess
import sys
from pathlib import Path

_VIRTUAL_DISPLAY = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24"]


def names() -> list[str]:
    """The modules here that are programs."""
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [path.stem for path in modules if '__name__ == "__main__"' in path.read_text(encoding="utf-8")]


def passes(name: str) -> bool:
    print(f"\n== {name}", flush=True)
    display = _VIRTUAL_DISPLAY if name == "frames" and shutil.which("xvfb-run") else []
    return subprocess.run([*display, sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode == 0


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(names()):
        sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. The choices are: {', '.join(names())}.")
    missed = [name for name in sys.argv[1:] or names() if not passes(name)]
    sys.exit(f"\nMissed a target: {', '.join(missed)}" if missed else 0)
