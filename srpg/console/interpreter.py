"""One typed line: what it means, what may follow it, and help. The terminal and the window share this."""

from collections.abc import Callable, Iterable
from typing import Any, Generic

from srpg.console.answer import Answer, Span, in_columns, plainly
from srpg.console.dialect import Dialect, V, Verb
from srpg.core.errors import MalformedCommand, printable
from srpg.core.names import nearest

LONGEST_LINE = 2_000
_MOVES_LISTED = 60


class Interpreter(Generic[V]):
    """`play` is given each of the game's own commands, parsed. `extras` are the verbs of this kind of match."""

    def __init__(
        self, dialect: Dialect[V], view: Callable[[], V], play: Callable[[Any], object], extras: Iterable[Verb[V]]
    ) -> None:
        self._dialect, self._view, self._play = dialect, view, play
        own: list[Verb[V]] = [
            Verb("board", "Show the board.", lambda _view, _rest: Answer(marks={})),
            Verb("legal [WORDS]", "List the legal commands that hold these words.", self._legal),
            Verb("help [COMMAND]", "List the commands, or explain one.", self._help, lambda _view: self._verbs),
        ]
        self._verbs = {verb.name: verb for verb in (*dialect.verbs, *own, *extras)}

    def run(self, line: str) -> Answer:
        """Raises SrpgError, with the reason, if nothing was done. An empty line and a `# comment` do nothing."""
        if len(line) > LONGEST_LINE:
            raise MalformedCommand(f"A line may have at most {LONGEST_LINE:,} characters.")
        word, *rest = line.split(maxsplit=1) or ["#"]
        if word.startswith("#"):
            return Answer()
        if run := self._verb(word).run:
            return run(self._view(), "".join(rest).strip())
        self._play(self._dialect.game.parse(line.strip()))
        return Answer()

    def completions(self, typed: str) -> list[str]:
        """The words that the last one typed, which may be empty, could become."""
        *before, begun = typed.lower().split() + [""] * (not typed[-1:].strip())
        if not before:
            return sorted(name for name in self._verbs if name.startswith(begun))
        if (verb := self._verbs.get(before[0])) is None:
            return []
        view, count = self._view(), len(before)
        lines = [f"{verb.name} {rest}" for rest in verb.choices(view)] if verb.run else self._legal_texts(view)
        following = (words[count] for words in map(str.split, lines) if words[:count] == before and words[count:])
        return sorted({word for word in following if word.startswith(begun)})

    def _verb(self, word: str) -> Verb[V]:
        if verb := self._verbs.get(word.lower().replace("?", "help")):
            return verb
        guess = nearest(word, self._verbs)
        raise MalformedCommand(f"'{printable(word[:80])}' is not a command. Did you mean '{guess}'? `help` lists them.")

    def _legal_texts(self, view: V) -> list[str]:
        return list(map(str, self._dialect.legal_commands(view)))

    def _legal(self, view: V, words: str) -> Answer:
        wanted = set(words.lower().split())
        texts = [text for text in self._legal_texts(view) if wanted <= set(text.split())]
        more = [f"and {len(texts) - _MOVES_LISTED} more: add a word to narrow them"] if texts[_MOVES_LISTED:] else []
        return plainly(*texts[:_MOVES_LISTED] or ["None."], *more)

    def _help(self, _view: V, word: str) -> Answer:
        verbs = [self._verb(word)] if word else self._verbs.values()
        return Answer(in_columns([Span(verb.usage, "heading"), Span(verb.summary)] for verb in verbs))
