"""Reads the text files that hold small drawings.

A file is a run of strips. A strip starts with `=` and the names of its drawings; the rows below hold those drawings
side by side, with spaces between them. A line that starts with `;` and a space is a comment.
"""

from pathlib import Path

ART = Path(__file__).parent / "art"


def read_grids(path: Path) -> dict[str, str]:
    """Return each drawing by name, as rows of characters."""
    grids: dict[str, str] = {}
    names: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("= "):
            names = line.split()[1:]
            grids.update(dict.fromkeys(names, ""))
        elif line.strip() and not line.startswith("; "):
            rows = line.split()
            if len(rows) != len(names):
                raise ValueError(f"{path}:{number}: {len(rows)} drawings under {len(names)} names. Pad with dots.")
            for name, row in zip(names, rows, strict=True):
                grids[name] += row + "\n"
    return grids
