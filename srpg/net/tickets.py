"""The key to a guest's seat. It is kept on disk, so that a game that was closed or killed can take its seat again."""

import re
import secrets
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from srpg.files.locks import claim
from srpg.files.slots import file_stem
from srpg.net.addresses import Address

_KEY = re.compile(r"[0-9a-f]{32}")


class Ticket:
    """With no home, or none that can be written, it lasts only as long as this program."""

    def __init__(self, home: Path | None = None, address: Address | None = None) -> None:
        self.key = secrets.token_hex(16)
        self._path: Path | None = None
        self._claim: BinaryIO | None = None
        if home:
            with suppress(OSError):
                self._take(home / "tickets", file_stem(str(address)))

    def keep(self) -> None:
        """Once there is a seat to come back to."""
        with suppress(OSError):
            if self._path:
                self._path.touch(0o600)
                self._path.write_text(self.key, "ascii")

    def discard(self) -> None:
        with suppress(OSError):
            if self._path:
                self._path.unlink()

    def close(self) -> None:
        if self._claim:
            self._claim.close()

    def _take(self, folder: Path, stem: str) -> None:
        """A ticket that another running copy holds is left to it, or this one would take its seat."""
        for number in count(1):
            path = folder / f"{stem}.{number}"
            if held := claim(path):
                self._path, self._claim = path, held
                if path.is_file() and _KEY.fullmatch(key := path.read_text("ascii", "replace")):
                    self.key = key
                return
