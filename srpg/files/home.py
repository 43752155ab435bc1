"""Where a player's saves, settings, replays and installed campaigns are."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """The folder may not exist yet."""
    chosen = os.environ.get("SRPG_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("srpg", appauthor=False)
