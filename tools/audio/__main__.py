"""Remakes `sounds/`."""

import sys

from srpg.core.errors import SrpgError
from tools import SOUNDS
from tools.audio.effects import EFFECTS, FANFARE_LEVEL
from tools.audio.mastering import master_effect, master_loop, save
from tools.audio.notation import SCORES, read_score
from tools.audio.performance import FANFARE_HALL, MUSIC_HALL, perform


def main() -> None:
    for recipe, level in EFFECTS.items():
        save(master_effect(recipe(), level), SOUNDS / "effects" / f"{recipe.__name__.rstrip('_')}.wav")
    for path in sorted(SCORES.glob("fanfares/*.toml")):
        fanfare = perform(read_score(path), FANFARE_HALL)
        save(master_effect(fanfare, FANFARE_LEVEL), SOUNDS / "effects" / f"{path.stem}.wav")
    for path in sorted(SCORES.glob("music/*.toml")):
        score = read_score(path)
        save(master_loop(perform(score, MUSIC_HALL), score.seconds), SOUNDS / "music" / f"{path.stem}.wav")


if __name__ == "__main__":
    try:
        main()
    except SrpgError as error:
        sys.exit(str(error))
