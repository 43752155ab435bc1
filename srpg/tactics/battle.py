"""The public face of a battle: `Battle`, and the `View` that one side has of it."""

from srpg.core.errors import IllegalCommand, MalformedCommand, printable
from srpg.core.game import Outcome
from srpg.grid.shape import Pos
from srpg.tactics import movement, rules
from srpg.tactics.commands import Command, parse
from srpg.tactics.forecast import Forecast, forecast
from srpg.tactics.legal import legal_commands
from srpg.tactics.state import Position, State
from srpg.tactics.tables import Terrain
from srpg.tactics.unit import TEAMS, Team, Unit


def team_called(name: str) -> Team:
    if name not in TEAMS:
        raise ValueError(f"{name!r} is not a team. The teams are: {', '.join(TEAMS)}")
    return TEAMS[TEAMS.index(name)]


class _Queries:
    __slots__ = ("_position",)

    def __init__(self, position: Position) -> None:
        self._position = position

    def __repr__(self) -> str:
        title = self._position.terms.title
        return f"<{type(self).__name__} {title!r}: turn {self.turn}, {self.phase} phase, {len(self.units)} units>"

    @property
    def width(self) -> int:
        return self._position.board.width

    @property
    def height(self) -> int:
        return self._position.board.height

    @property
    def turn(self) -> int:
        return self._position.turn

    @property
    def phase(self) -> Team:
        return self._position.phase

    @property
    def outcome(self) -> Outcome | None:
        return self._position.outcome

    @property
    def units(self) -> tuple[Unit, ...]:
        """The living, carried ones included."""
        return self._position.units

    def unit_at(self, pos: Pos) -> Unit | None:
        return self._position.by_pos.get((pos[0], pos[1]))

    def terrain_at(self, pos: Pos) -> Terrain:
        if pos not in self._position.board.grid:
            raise IndexError(f"{pos} is off the {self.width} x {self.height} map")
        return self._position.board.terrain_at(pos)

    def reachable(self, unit: Unit) -> dict[Pos, int]:
        """The cost of every tile where the unit may stop, with the move that it has left."""
        return movement.reachable(self._position, self._current(unit))

    def path(self, unit: Unit, goal: Pos) -> list[Pos] | None:
        """The cheapest path of any length, both ends included."""
        return movement.path(self._position, self._current(unit), goal)

    def danger(self, team: str) -> set[Pos]:
        """The tiles that this team could strike in its next phase."""
        return movement.danger(self._position, self._position.team(team_called(team)))

    def forecast(self, attacker: Unit, defender: Unit) -> Forecast:
        """The odds if one attacked the other from where they stand."""
        return forecast(self._position, self._current(attacker), self._current(defender))

    def legal_commands(self) -> list[Command]:
        return legal_commands(self._position)

    def _current(self, unit: Unit) -> Unit:
        """The unit as it is in this battle, since the caller's copy may be from an earlier one."""
        try:
            return self._position.by_id[unit.id]
        except AttributeError:
            raise TypeError(f"{unit!r} is not a unit. Take one from `units` or `unit_at`") from None
        except KeyError:
            raise ValueError(f"{unit.name} is no longer in the battle") from None


class View(_Queries):
    """What one side knows. It holds no dice and no script, and cannot be played."""

    __slots__ = ("_team",)

    def __init__(self, position: Position, team: Team) -> None:
        super().__init__(position)
        self._team = team

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and (self._team, self._position) == (other._team, other._position)

    @property
    def team(self) -> Team:
        return self._team

    def legal_commands(self) -> list[Command]:
        return super().legal_commands() if self.phase == self._team else []


class Battle(_Queries):
    """A battle at one moment. It never changes: `play` returns the next one."""

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Battle) and self._state == other._state

    def play(self, command: Command | str) -> "Battle":
        """The battle after a command or its text. Raises IllegalCommand, with the reason."""
        if isinstance(command, str):
            command = parse(command)
        elif not isinstance(command, Command):
            raise MalformedCommand(f"{command!r} is neither a command nor the text of one")
        try:
            return Battle(rules.apply(self._state, command)[-1][1])
        except IllegalCommand as error:
            raise IllegalCommand(f"{printable(str(command))}: {error}") from None

    def view(self, team: str) -> View:
        return View(self._state.public(team_called(team)), team_called(team))


def position_of(source: Battle | View) -> Position:
    """For srpg's own agents and screens, which work below the public API."""
    return source._position


def state_of(battle: Battle) -> State:
    return battle._state
