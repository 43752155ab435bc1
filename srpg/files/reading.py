"""Read a user's file, within the limits and, if asked, only from given folders."""

import codecs
import difflib
import io
import os
import stat
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from srpg.core import limits
from srpg.core.errors import Fault, LevelError

# Pillow knows many more, but some of those start other programs.
_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA")


def read_bytes(path: Path, *, within: Sequence[Path] | None = None) -> bytes:
    """With `within`, the file must lie in one of those folders once links are resolved."""
    try:
        if within is not None:
            _confine(path, within)
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise _refusal(path, "this is a folder, not a file", "Name a file inside it.")
        if not stat.S_ISREG(status.st_mode):
            raise _refusal(path, "this is a device, pipe or socket, not a regular file", "Name a saved file.")
        if status.st_size > limits.FILE_BYTES:
            cause = f"the file is too large: the limit is {limits.FILE_BYTES >> 20} MB"
            raise _refusal(path, cause, "Make it smaller, or split it.")
        with path.open("rb", buffering=0) as file:
            return file.read(status.st_size)
    except (FileNotFoundError, NotADirectoryError):
        raise _refusal(path, "the file is missing", _remedy_for_missing(path)) from None
    except OSError as error:
        cause = f"the file cannot be read ({error.strerror})"
        raise _refusal(path, cause, "Check its path and its permissions.") from None
    except ValueError:
        raise _refusal(path, "no file can have this name", "Correct the path.") from None


def read_text(path: Path, *, within: Sequence[Path] | None = None) -> str:
    return decode_text(read_bytes(path, within=within))


def read_image(path: Path, *, within: Sequence[Path] | None = None) -> Image.Image:
    """The picture as RGBA."""
    return decode_image(read_bytes(path, within=within), path)


def decode_text(data: bytes) -> str:
    """Text as any editor saves it: UTF-8, UTF-16 or Windows-1252, with any line ending."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif data[:2].count(0) == 1:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_image(data: bytes, path: Path | str) -> Image.Image:
    with _opened(data, path) as image:
        if image.mode == "I;16":  # Converting would clip sixteen-bit grey to white.
            return image.point(lambda grey: grey / 257).convert("RGBA")
        return image.convert("RGBA")


def image_size(data: bytes, path: Path | str) -> tuple[int, int]:
    """Check a picture as far as is possible without decoding its pixels."""
    with _opened(data, path) as image:
        image.verify()
        return image.size


@contextmanager
def _opened(data: bytes, path: Path | str) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_IMAGE_FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        cause = f"the image is too large: the limit is {limits.IMAGE_PIXELS // 10**6} megapixels"
        raise _refusal(path, cause, "Make it smaller, or split it.") from None
    except Exception:  # Pillow's decoders report damage with a dozen unrelated exceptions.
        cause = f"the image is damaged, or is none of {', '.join(_IMAGE_FORMATS)}"
        raise _refusal(path, cause, "Save it again as a PNG.") from None


def is_inside(path: Path, *folders: Path) -> bool:
    """Once links are resolved."""
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(os.path.realpath(folder)) for folder in folders)


def _confine(path: Path, folders: Sequence[Path]) -> None:
    if not is_inside(path, *folders):
        cause = "the file is outside the folders that a campaign may read"
        raise _refusal(path, cause, "Copy it into the campaign's folder, and refer to the copy.")


def _remedy_for_missing(path: Path) -> str:
    """Name a near miss, since a path that works on Windows may differ from the file's in letter case."""
    try:
        names = {sibling.name.lower(): sibling.name for sibling in sorted(path.parent.iterdir())}
    except OSError:
        names = {}
    near = difflib.get_close_matches(path.name.lower(), names, n=1, cutoff=0.9)
    guess = f"Did you mean '{names[near[0]]}'? " if near and names[near[0]] != path.name else ""
    return f"{guess}Correct the path, or put the file there."


def _refusal(path: Path | str, cause: str, remedy: str) -> LevelError:
    return LevelError(Fault(str(path), "", cause, remedy))
