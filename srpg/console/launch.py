"""Starting a battle in the terminal."""

from pathlib import Path

from srpg.console.local import LocalPrompt
from srpg.console.terminal import Terminal
from srpg.files.first_save import first_save, fresh_seed
from srpg.files.home import home_folder
from srpg.files.levels import load_level
from srpg.tactics.level import Army, Setup, set_up


def play_level(level: str, seed: int | None, army: Army | None, record: Path | None) -> None:
    terminal, loaded, setup = Terminal(), load_level(level), Setup(fresh_seed() if seed is None else seed)
    save = first_save(loaded, set_up(loaded.level, setup, army))
    for warning in loaded.warnings:
        terminal.complain(f"Warning: {warning}")
    LocalPrompt(terminal, save, home_folder(), setup.seed, record).run()
