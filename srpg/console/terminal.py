"""Standard input and output: colour, line editing and completion on a terminal, and plain lines on a pipe."""

import os
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import ModuleType

from srpg.console.answer import Line, Mark, Span, Tone
from srpg.console.interpreter import LONGEST_LINE
from srpg.core.errors import printable

_TONES: dict[Tone, str] = {
    "plain": "", "muted": "2", "heading": "1;33", "bad": "91", "player": "1;94", "enemy": "1;91", "ally": "1;92",
    "leaf": "32", "water": "36", "rock": "33",
}  # fmt: skip
_MARKS: dict[Mark | None, str] = {None: "", "move": "48;5;18", "strike": "48;5;52"}
_ERASE_LINE = "\r\x1b[K"


class Terminal:
    """Any thread may write while another waits for a line, and what was being typed stays in place."""

    def __init__(self) -> None:
        self.is_interactive = bool(sys.stdin and sys.stdin.isatty())
        is_capable = sys.stdout.isatty() and _takes_escape_codes()
        self._has_colour = is_capable and not os.environ.get("NO_COLOR")
        self._editor = _line_editor() if self.is_interactive and is_capable else None
        self._prompt: str | None = None  # while a line is being typed
        self._lock = threading.Lock()

    @property
    def typed(self) -> str:
        """The unfinished line, where the terminal can tell."""
        text: str = self._editor.get_line_buffer() if self._editor and self._prompt is not None else ""
        return "" if text.endswith("\n") else text

    def complete_with(self, completions: Callable[[str], list[str]]) -> None:
        if (editor := self._editor) is None:
            return
        words: list[str] = []

        def complete(_begun: str, index: int) -> str | None:
            if index == 0:
                words[:] = completions(editor.get_line_buffer()[: editor.get_endidx()])
            return f"{words[index]} " if index < len(words) else None

        editor.set_completer(complete)
        editor.set_completer_delims(" ")
        editor.parse_and_bind("bind ^I rl_complete" if "libedit" in (editor.__doc__ or "") else "tab: complete")

    def read(self, prompt: str) -> str | None:
        """None at the end of input."""
        if not self.is_interactive:
            return _piped_line()
        self._prompt = prompt
        try:
            return input(prompt)
        except UnicodeDecodeError:
            return ""
        except EOFError:
            print()
            return None
        except KeyboardInterrupt:
            print()
            raise
        finally:
            self._prompt = None

    def show(self, lines: Iterable[Line]) -> None:
        text = "".join("".join(map(self._painted, line)).rstrip() + "\n" for line in lines)
        with self._lock:
            if text and self._editor and self._prompt is not None:
                text = f"{_ERASE_LINE}{text}{self._prompt}{self.typed}"
            print(text, end="", flush=True)

    def tell(self, text: str, tone: Tone = "plain") -> None:
        self.show([[Span(text, tone)]])

    def complain(self, problem: object) -> None:
        for text in str(problem).splitlines():
            if self._editor and sys.stderr.isatty():
                self.tell(text, "bad")
            else:
                print(printable(text), file=sys.stderr, flush=True)

    def _painted(self, span: Span) -> str:
        text, codes = printable(span.text), ";".join(filter(None, (_TONES[span.tone], _MARKS[span.mark])))
        return f"\x1b[{codes}m{text}\x1b[0m" if self._has_colour and codes and text else text


def _takes_escape_codes() -> bool:
    if sys.platform == "win32":  # Its older consoles print them as they are.
        from rich.console import detect_legacy_windows

        return not detect_legacy_windows()
    return os.environ.get("TERM") != "dumb"


def _line_editor() -> ModuleType | None:
    with suppress(ImportError):  # Windows has none, though its console edits lines by itself.
        import readline

        return readline
    return None


def _piped_line() -> str | None:
    """Any bytes are text, and an endless line takes no memory."""
    room = 8 * LONGEST_LINE
    line = part = sys.stdin.buffer.readline(room) if sys.stdin else b""
    while len(part) == room and not part.endswith(b"\n"):
        part = sys.stdin.buffer.readline(room)
    return line.decode("utf-8-sig", "replace").rstrip("\r\n") if line else None
