"""The bar along the top: the turn, the objective, and buttons."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from srpg.controls.words import goal_of, time_warning
from srpg.core import palette
from srpg.gui.battle.lookout import Lookout
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import Tip, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, GOLD, INK, MUTED, PANEL
from srpg.paint.text import text_width
from srpg.tactics import waves
from srpg.tactics.objectives import aim_of, turns_left
from srpg.tactics.state import Position
from srpg.tactics.unit import Team


class Button(NamedTuple):
    label: str
    action: Callable[[], object] | None
    tip: str = ""
    lit: bool = False


def danger_button(lookout: Lookout, more: str = "") -> Button:
    return Button("Danger", lookout.toggle_danger, f"Show every tile that foes can strike{more}.", lookout.shows_danger)


def _head_count(position: Position, team: Team) -> str:
    if position.seen_by:
        return f"Foes in sight: {len(position.foes_of(position.seen_by))}"
    foes = len(position.team("enemy"))
    return (
        f"{len(position.team('player'))} against {foes}"
        if position.terms.skirmish
        else f"Foes: {len(position.foes_of(team))}"
    )


def _terms_in_full(position: Position, team: Team) -> Tip:
    lords = [unit.name for unit in position.units if unit.team == team and position.is_lord(unit)]
    losses = [f"if {name} falls" for name in lords] or ["if the whole army falls"]
    if team == "player" and aim_of(position).guarded:
        losses.append("if a foe stops on a marked tile")
    if team == "player" and turns_left(position) is not None:
        losses.append(f"if it is not won by the end of turn {position.terms.turns}")
    return Tip(f"The battle is lost {', or '.join(losses)}.", goal_of(position, team))


def draw_bar(ui: Ui, buttons: Sequence[Button]) -> int:
    """The bar with its buttons at the right. Returns where they begin."""
    bar = Rect(0, 0, ui.bounds.width, BAR_HEIGHT)
    ui.fill(bar, INK)
    ui.fill(bar._replace(height=BAR_HEIGHT - 1), palette.GOLD[1])
    ui.fill(bar._replace(height=BAR_HEIGHT - 2), PANEL[1])
    ui.block(bar)
    right = bar.right - 1
    for button in reversed(buttons):
        width = text_width(button.label) + 10
        right -= width + 1
        ui.button(Rect(right, 0, width, 16), button.label, button.action, button.tip, lit=button.lit, focusable=False)
    return right


def draw_top_bar(ui: Ui, position: Position, buttons: Sequence[Button], team: Team = "player") -> None:
    right = draw_bar(ui, buttons)
    limit = f"/{position.terms.turns}" if position.terms.turns else ""
    x = 5 + ui.text(f"Turn {max(1, position.turn)}{limit}", 5, 2, BAD if time_warning(position) else GOLD) + 9
    x += ui.text(goal_of(position, team), x, 2, width=max(1, right - x - 4)) + 9
    ui.spot(Rect(0, 0, min(x, right), BAR_HEIGHT), tip=_terms_in_full(position, team), focusable=False)
    score = [f"Score: {waves.score(position)}"] if position.terms.gates else []
    for extra in (*score, _head_count(position, team), position.terms.title):
        if x + text_width(extra) < right - 4:
            x += ui.text(extra, x, 2, MUTED) + 9
