"""Selecting a target, and the weapon or staff to use on it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from srpg.controls.phase import Marks, Phase, Refusal, Reply, Stance
from srpg.grid.shape import Pos
from srpg.tactics import commands as cmd
from srpg.tactics.actions.fighting import weapon_slot
from srpg.tactics.unit import Unit


@dataclass(frozen=True)
class Aim:
    """An attack under consideration, for the forecast."""

    stance: Stance
    command: cmd.Attack
    choices: int

    @property
    def target(self) -> Unit:
        return self.stance.supposed.by_pos[self.command.target]

    @property
    def slot(self) -> int:
        return weapon_slot(self.stance.supposed, self.stance.unit, self.command)


@dataclass(frozen=True)
class SelectTarget(Phase):
    actor: Stance
    prompt: str
    options: Mapping[Pos, tuple[cmd.Command, ...]]
    back: Phase
    target: Pos
    choice: int = 0
    then: "Callable[[SelectTarget], Reply] | None" = None  # a further question, in place of giving the order

    @classmethod
    def among(
        cls,
        actor: Stance,
        prompt: str,
        commands: Iterable[tuple[Pos, cmd.Command]],
        back: Phase,
        then: "Callable[[SelectTarget], Reply] | None" = None,
    ) -> "SelectTarget":
        options: dict[Pos, tuple[cmd.Command, ...]] = {}
        for pos, command in commands:
            options[pos] = (*options.get(pos, ()), command)
        return cls(actor, prompt, options, back, next(iter(options)), then=then)

    @property
    def stance(self) -> Stance:
        return self.actor

    @property
    def command(self) -> cmd.Command:
        commands = self.options[self.target]
        return commands[self.choice % len(commands)]

    @property
    def aim(self) -> Aim | None:
        command = self.command
        return Aim(self.actor, command, len(self.options[self.target])) if isinstance(command, cmd.Attack) else None

    @cached_property
    def marks(self) -> Marks:
        units, unit = self.actor.supposed.by_pos, self.actor.unit
        hostile = {pos for pos in self.options if pos in units and units[pos].is_foe_of(unit)}
        return Marks(strike=hostile, aid=self.options.keys() - hostile)

    def point(self, pos: Pos) -> Phase:
        return replace(self, target=pos, choice=0) if pos in self.options and pos != self.target else self

    def next_target(self, step: int) -> "SelectTarget":
        targets = list(self.options)
        return replace(self, target=targets[(targets.index(self.target) + step) % len(targets)], choice=0)

    def cycle(self, step: int) -> Phase:
        return replace(self, choice=self.choice + step) if self.aim else self.next_target(step)

    def confirm(self, pos: Pos) -> Reply:
        if pos not in self.options:
            return Refusal("Choose one of the lit tiles")
        chosen = self if pos == self.target else replace(self, target=pos, choice=0)
        return self.then(chosen) if self.then else self.actor.order(chosen.command)

    def cancel(self) -> Phase:
        return self.back
