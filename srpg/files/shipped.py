"""Where the levels, sprites and sounds that come with the game are."""

from functools import cache
from pathlib import Path


@cache
def data_folder() -> Path:
    """A wheel carries the data inside the package; a checkout keeps it at the top level."""
    package = Path(__file__).resolve().parents[1]
    return package / "_data" if (package / "_data").is_dir() else package.parent
