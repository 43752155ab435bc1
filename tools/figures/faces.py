"""A face is a jaw, eyes, a mouth and any marks, laid one over another from `faces.txt`."""

from dataclasses import dataclass
from pathlib import Path

from tools.figures.pose import Face
from tools.icons.grids import read_grids

_LAYERS = read_grids(Path(__file__).with_suffix(".txt"))


@dataclass(frozen=True)
class Features:
    jaw: str
    eyes: str
    mouth: str
    mark: str = ""

    def layers(self, mood: Face) -> list[str]:
        """The grids, from the bottom up."""
        expression = [f"eyes.{self.eyes}", f"mouth.{self.mouth}"] if mood == "calm" else [f"mood.{mood}"]
        marks = [f"mark.{self.mark}"] if self.mark else []
        return [_LAYERS[name] for name in (f"jaw.{self.jaw}", *marks, *expression)]
