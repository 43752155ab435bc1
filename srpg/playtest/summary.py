"""What a series of games comes to. The fields of `Summary` are the keys of `srpg playtest --json`."""

import math
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from srpg.bots.notes import Digest
from srpg.grid.shape import Pos
from srpg.playtest.game import GameRecord, UnitRecord
from srpg.playtest.series import Trial
from srpg.tactics.unit import TEAMS

_Z_95 = 1.959964
_REFUSALS_KEPT = 20


class UnitSummary(Struct, frozen=True):
    """`games` counts those in which the unit took the field, and the means are over them."""

    id: str
    name: str
    team: str
    job: str
    games: int
    deaths: int
    mean_kills: float
    mean_damage: float
    mean_exp: float


class Summary(Struct, frozen=True):
    level: str
    title: str
    player: str
    enemy: str
    difficulty: str
    luck: bool
    games: int
    wins: int
    losses: int
    unfinished: int
    win_rate: float
    win_interval: tuple[float, float]
    mean_turns: float
    deaths_per_win: float | None
    units: list[UnitSummary]
    lost_seeds: list[int]
    unfinished_seeds: list[int]
    refusals: list[str]
    faults: int
    notes: list[str]


class Totals:
    """Adds up records as they come, so that a long series takes little memory."""

    def __init__(self, records: Iterable[GameRecord]) -> None:
        self.turns: Counter[tuple[int, str]] = Counter()  # by length and by result
        self.deaths: Counter[tuple[str, Pos]] = Counter()
        self.traffic: Counter[tuple[str, Pos]] = Counter()
        self.defeats: dict[int, str] = {}  # the reason, by seed
        self._unfinished: list[int] = []
        self._units: dict[str, tuple[UnitRecord, Counter[str]]] = {}
        self._deaths_in_wins = 0
        self._refusals: list[str] = []
        self._notes = Digest()
        for record in records:
            self._add(record)

    def _add(self, record: GameRecord) -> None:
        if record.outcome is None:
            result = "unfinished"
            self._unfinished.append(record.seed)
        elif record.outcome.winner == "player":
            result = "won"
            self._deaths_in_wins += sum(unit.died for unit in record.units.values() if unit.team == "player")
        else:
            result = "lost"
            self.defeats[record.seed] = record.outcome.reason
        self.turns[record.turns, result] += 1
        self.deaths.update(record.deaths)
        self.traffic.update(record.traffic)
        self._refusals += [f"seed {record.seed}, {refusal}" for refusal in record.refusals]
        del self._refusals[_REFUSALS_KEPT:]
        self._notes.merge(record.notes)
        for unit_id, unit in record.units.items():
            known, sums = self._units.get(unit_id, (unit, Counter()))
            sums.update(games=1, deaths=int(unit.died), kills=unit.kills, damage=unit.damage, exp=unit.exp)
            # A recruit is listed with the player's units if it ever joins them.
            self._units[unit_id] = unit if unit.team == "player" != known.team else known, sums

    def summary(self, level: str, title: str, trial: Trial) -> Summary:
        games = self.turns.total()
        wins = games - len(self.defeats) - len(self._unfinished)
        units = [_unit_summary(unit_id, *entry) for unit_id, entry in self._units.items()]
        low, high = wilson_interval(wins, games)
        return Summary(
            level=level,
            title=title,
            player=trial.player.name,
            enemy=trial.enemy.name,
            difficulty=trial.setup.difficulty,
            luck=trial.setup.luck,
            games=games,
            wins=wins,
            losses=len(self.defeats),
            unfinished=len(self._unfinished),
            win_rate=round(wins / games, 4),
            win_interval=(round(low, 4), round(high, 4)),
            mean_turns=round(sum(turns * count for (turns, _), count in self.turns.items()) / games, 2),
            deaths_per_win=round(self._deaths_in_wins / wins, 2) if wins else None,
            units=[unit for team in TEAMS for unit in units if unit.team == team],
            lost_seeds=list(self.defeats),
            unfinished_seeds=self._unfinished,
            refusals=self._refusals,
            faults=self._notes.faults,
            notes=self._notes.lines(),
        )


def _unit_summary(unit_id: str, unit: UnitRecord, sums: Counter[str]) -> UnitSummary:
    means = (round(sums[name] / sums["games"], 2) for name in ("kills", "damage", "exp"))
    return UnitSummary(unit_id, unit.name, unit.team, unit.job, sums["games"], sums["deaths"], *means)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Where the true win rate lies, with 95 % confidence. Unlike the usual formula it holds near 0 and 1 too."""
    square = _Z_95**2
    centre = (wins + square / 2) / (games + square)
    radius = _Z_95 * math.sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return max(0.0, centre - radius), min(1.0, centre + radius)


def conditions(summary: Summary) -> str:
    dice = "" if summary.luck else ", no luck"
    games = f"{summary.games} game{'s' * (summary.games != 1)}"
    return f"{games} of {summary.player} against {summary.enemy}, on {summary.difficulty}{dice}"


def headlines(summary: Summary) -> list[tuple[str, str, str]]:
    """The main figures, each with its name and a remark, for the terminal and the report alike."""
    low, high = summary.win_interval
    per_win = "-" if summary.deaths_per_win is None else f"{summary.deaths_per_win:.2f}"
    return [
        ("Win rate", f"{summary.win_rate:.0%}", f"95% interval: {low:.0%} to {high:.0%}"),
        ("Wins", str(summary.wins), f"{summary.losses} lost, {summary.unfinished} unfinished"),
        ("Turns", f"{summary.mean_turns:.1f}", "on average"),
        ("Deaths", per_win, "of the player's units in a win"),
    ]


UNIT_COLUMNS = ("Unit", "Team", "Job", "Dies", "Kills", "Damage", "Experience")


def unit_row(unit: UnitSummary) -> tuple[str, ...]:
    figures = f"{unit.deaths / unit.games:.0%}", f"{unit.mean_kills:.1f}", f"{unit.mean_damage:.0f}"
    return unit.name, unit.team, unit.job, *figures, f"{unit.mean_exp:.0f}" if unit.team == "player" else "-"
