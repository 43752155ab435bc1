"""What screens ask of the sound system."""

from pathlib import Path

from srpg.controls.settings import Settings
from srpg.paint.assets import Assets, file_name


class Sound:
    """Silent by itself, but it still names missing files. `speaker.Speaker` makes it heard."""

    def __init__(self, assets: Assets, settings: Settings) -> None:
        self.assets = assets
        self.settings = settings

    def play(self, *names: str) -> None:
        """The first of these effects that exists."""
        if names[0] and (path := self._find("effects", names)):
            self._play(path)

    def music(self, name: str) -> None:
        """Called every frame with the track that should be playing; empty for none."""
        self._loop(self._find("music", (name,)) if name else None)

    def update(self, seconds: float) -> None:
        pass

    def close(self) -> None:
        pass

    def _play(self, path: Path) -> None:
        pass

    def _loop(self, path: Path | None) -> None:
        pass

    def _find(self, folder: str, names: tuple[str, ...]) -> Path | None:
        paths = [f"sounds/{folder}/{file_name(name)}.wav" for name in names]
        return self.assets.checked_path(next(filter(self.assets.exists, paths), paths[-1]))
