"""Victory and defeat, with a summary of the battle."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from srpg.controls.director import BattleHistory
from srpg.controls.settings import Action
from srpg.controls.words import army_name, sentence
from srpg.core import palette
from srpg.core.game import Outcome
from srpg.gui.app import App
from srpg.gui.screen import Screen
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect, mix, team_tones
from srpg.paint.colours import BAD, FAINT, GOLD, GOOD, INK, MUTED, PANEL, WHITE
from srpg.paint.recolour import enlarged, greyed
from srpg.paint.text import text_image
from srpg.tactics.summary import Deeds, summarise
from srpg.tactics.unit import Team

_VERDICTS = (
    (10, "Very unlucky", BAD), (30, "Unlucky", BAD), (70, "As expected", WHITE), (90, "Lucky", GOOD),
    (100, "Very lucky", GOOD),
)  # fmt: skip
_BANNER_HEIGHT, _LUCK_HEIGHT, _CARD_WIDTH = 40, 30, 98


class SummaryPage(Screen, ABC):
    overlay = True

    def __init__(self, app: App, history: BattleHistory, outcome: Outcome, team: Team | None) -> None:
        """With no `team`, whoever is looking took no side, or both."""
        super().__init__(app)
        self._position = history.state
        self._reason = sentence(outcome.reason)
        self._is_neutral = team is None
        self._team: Team = team or ("enemy" if outcome.winner == "enemy" else "player")
        self.is_victory = bool(outcome.winner) and (outcome.winner == "enemy") == (self._team == "enemy")
        won = "Victory" if team else f"{army_name(outcome.winner)} wins"
        self.heading = won if self.is_victory else "Defeat" if outcome.winner else "No result"
        self.summary = summarise(history.state_after(0), map(history.steps_of, range(len(history.actions))))
        self._deeds = [deeds for deeds in self.summary.deeds if deeds.unit.team == self._team]
        self._fallen = {unit.id for unit in self._position.fallen}
        self._scroller = Scroller()
        self._opened_at = self.app.now
        self.app.sound.play("victory" if self.is_victory else "defeat")

    @abstractmethod
    def _choices(self) -> list[tuple[str, Callable[[], object] | None]]: ...

    def press(self, action: Action) -> bool:
        if action in ("up", "down"):
            self._scroller.scroll(1 if action == "down" else -1)
        return action in ("up", "down")

    def back(self) -> None:
        """There is nothing to step back to: the player must choose."""

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(470, 262)
        is_roomy = area.height > 230
        self._draw_banner(ui, Rect(area.x - 7, area.y - 5, area.width + 14, _BANNER_HEIGHT + 6 * is_roomy))
        gap, top = 8 if is_roomy else 3, area.y + _BANNER_HEIGHT - 2 + 10 * is_roomy
        luck = Rect(area.x, area.bottom - 18 - gap - _LUCK_HEIGHT, area.width, _LUCK_HEIGHT)
        body = Rect(area.x, top, area.width, luck.y - gap - top)
        if best := self.summary.best(self._team):
            self._draw_best(ui, best, body._replace(width=_CARD_WIDTH))
            body = body._replace(x=body.x + _CARD_WIDTH + gap, width=body.width - _CARD_WIDTH - gap)
        self._draw_table(ui, body)
        ui.well(luck)
        self._draw_luck(ui, army_name(self._team) if self._is_neutral else "Your dice", self._team, luck.inset(6, 3))
        other: Team = "player" if self._team == "enemy" else "enemy"
        theirs = army_name(other) if self._is_neutral else "Their dice"
        self._draw_luck(ui, theirs, other, luck.inset(6, 3)._replace(y=luck.y + 15))
        ui.buttons(area, self._choices())

    def _draw_banner(self, ui: Ui, rect: Rect) -> None:
        tones = self.app.assets.colours.team(self._team) if self.is_victory else team_tones(palette.RED)
        for row in range(rect.height):
            ui.fill(Rect(rect.x, rect.y + row, rect.width, 1), mix(tones[2], tones[0], row * 8 // rect.height / 7))
        ui.fill(Rect(rect.x, rect.bottom - 1, rect.width, 1), palette.GOLD[2])
        heading = enlarged(text_image(self.heading, GOLD if self.is_victory else WHITE, "heading", outlined=True), 2)
        ui.blit(heading, rect.x + 10, rect.centre[1] - heading.height // 2 - 1)
        right, width, y = rect.right - 10, rect.width - heading.width - 30, rect.centre[1]
        ui.text(self._reason, right, y - 13, align="right", width=width)
        ui.text(f"{self._position.terms.title}, turn {self._position.turn}", right, y, GOLD, "right", width=width)

    def _draw_best(self, ui: Ui, best: Deeds, card: Rect) -> None:
        unit, assets = best.unit, self.app.assets
        tones, has_fallen = team_tones(assets.colours.team(unit.team)), unit.id in self._fallen
        ui.fill(card, palette.GOLD[2])
        ui.fill(card.inset(1), tones[1])
        window = Rect(card.x + 1, card.y + 1, card.width - 2, card.height - 29)
        ui.fill(window, tones[3])
        portrait = assets.portrait_of(
            unit, self._position.tables.jobs[unit.job], 2 if has_fallen else blink(ui.now, "")
        )
        portrait = portrait.crop((0, 0, window.width, min(window.height, portrait.height)))
        ui.blit(greyed(portrait) if has_fallen else portrait, window.x, window.bottom - portrait.height)
        ui.text("★ Best unit ★", card.centre[0], window.bottom + 1, GOLD, "centre")
        ui.text(unit.name, card.centre[0], window.bottom + 13, align="centre", width=card.width - 6)

    def _draw_table(self, ui: Ui, rect: Rect) -> None:
        ui.well(rect)
        ui.fill(rect.inset(1)._replace(height=14), PANEL[1])
        column = (rect.width - 160) // 2
        dealt, taken, kills = rect.x + 80, rect.x + 80 + column, rect.right - 44
        for label, x in (("Unit", rect.x + 6), ("Dealt", dealt), ("Taken", taken)):
            ui.text(label, x, rect.y + 2, MUTED)
        ui.text("Kills", kills - 6, rect.y + 2, MUTED, "right")
        ui.text("Heals", rect.right - 12, rect.y + 2, MUTED, "right")
        most = max((max(deeds.dealt, deeds.taken) for deeds in self._deeds), default=0) or 1
        grown = min(1.0, (ui.now - self._opened_at) * 1.5)
        rows = Rect(rect.x + 1, rect.y + 16, rect.width - 2, rect.height - 17)
        height = max(13, min(18, rows.height // max(1, len(self._deeds))))
        for index, row in ui.rows(rows, len(self._deeds), self._scroller, height):
            deeds, y = self._deeds[index], row.y + (height - 12) // 2
            ui.fill(row, INK, 70 * (index % 2))
            has_fallen = deeds.unit.id in self._fallen
            drawn = ui.text(deeds.unit.name, row.x + 5, y, BAD if has_fallen else WHITE, width=70)
            if has_fallen:
                ui.fill(Rect(row.x + 3, y + 6, drawn + 3, 1), BAD)
                ui.spot(row, tip=f"{deeds.unit.name} fell in this battle.", focusable=False)
            for amount, x, tones in ((deeds.dealt, dealt, palette.GOLD), (deeds.taken, taken, palette.RED)):
                ui.text(str(amount), x + 18, y, WHITE if amount else FAINT, "right")
                ui.bar(Rect(x + 21, y + 4, column - 27, 5), grown * amount / most, tones)
            for amount, x in ((deeds.kills, kills - 6), (deeds.healed, rect.right - 12)):
                ui.text(str(amount or "–"), x, y, WHITE if amount else FAINT, "right")

    def _draw_luck(self, ui: Ui, label: str, team: Team, rect: Rect) -> None:
        ui.text(label, rect.x, rect.y, MUTED)
        luck, x = self.summary.luck.get(team), rect.x + 60
        if luck is None or not self._position.terms.luck:
            ui.text("None were rolled", x, rect.y, FAINT)
            return
        ui.text(f"{luck.hits} of {luck.strikes} hit, {luck.expected:.1f} expected", x, rect.y)
        _, verdict, colour = next((each for each in _VERDICTS if luck.percentile <= each[0]), _VERDICTS[-1])
        if team != self._team and not self._is_neutral:
            colour = {GOOD: BAD, BAD: GOOD}.get(colour, colour)
        ui.text(verdict, rect.right, rect.y, colour, "right")
        gauge = Rect(x + 160, rect.y + 4, rect.width - 296, 5)
        ui.well(gauge, PANEL[2])
        ui.fill(Rect(gauge.centre[0], gauge.y - 1, 1, 7), FAINT)
        ui.well(Rect(gauge.x + round((gauge.width - 5) * luck.percentile / 100), gauge.y - 2, 5, 9), colour)
        tip = f"Luckier than {luck.percentile:.0f}% of the ways these strikes could have gone."
        ui.spot(rect._replace(height=12), tip=tip, focusable=False)
