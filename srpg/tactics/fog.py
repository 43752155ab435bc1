"""What lifts the fog for a while: torches, and giving oneself away. Without fog, nothing here emits an event."""

from collections.abc import Iterable

from srpg.grid.shape import Pos
from srpg.tactics.events import Revealed, TorchChanged
from srpg.tactics.ledger import Ledger
from srpg.tactics.unit import SIDES, Team


def reveal(ledger: Ledger, tiles: Iterable[Pos]) -> None:
    """Show these tiles to both sides, each until its own phase ends."""
    state = ledger.state
    if state.terms.fog:
        revealed = tuple(sorted({*state.revealed, *((side, pos) for pos in tiles for side in SIDES)}))
        if revealed != state.revealed:
            ledger.emit(Revealed(revealed))


def close_in(ledger: Ledger, team: Team) -> None:
    """As the team's phase ends, it loses sight of what was revealed to it."""
    revealed = ledger.state.revealed
    if (kept := tuple(entry for entry in revealed if entry[0] != team)) != revealed:
        ledger.emit(Revealed(kept))


def burn_down(ledger: Ledger, team: Team) -> None:
    for unit in ledger.state.units if ledger.state.terms.fog else ():
        if unit.torch and unit.team == team:
            ledger.emit(TorchChanged(unit.id, unit.torch - 1))
