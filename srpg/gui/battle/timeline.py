"""Rewinding: the battle's deeds in words, beside a preview of the board as it was before each."""

from functools import cache, partial
from itertools import groupby
from typing import TYPE_CHECKING

from srpg.controls.deeds import Deed, deed_in, spans_of_deeds
from srpg.controls.director import PERSON
from srpg.controls.settings import Action
from srpg.controls.words import phase_name
from srpg.core import palette
from srpg.gui.battle.top_bar import Button
from srpg.gui.dialogs import Question, do_nothing
from srpg.gui.layers import Layer
from srpg.gui.screen import Screen
from srpg.gui.theatre.camera import Camera
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect, team_tones
from srpg.paint.colours import BAD, GOLD, INK, MUTED, PANEL, WHITE
from srpg.paint.field import Tableau
from srpg.paint.text import LINE, text_width, wrapped

if TYPE_CHECKING:
    from srpg.gui.battle.field_screen import FieldScreen
    from srpg.gui.battle.screen import BattleScreen

_ROW, _CAPTION_HEIGHT = 27, 20
_NOTHING_YET = "Nothing has happened yet."
_FIGURE = (3, 8, 29, 32)  # of a map sprite


def _refusal(battle: "BattleScreen") -> str:
    if battle.sitting.rewinds == 0:
        return "No rewinds are left. Options has free rewinds."
    return "" if any(_is_open(battle, action.seat) for action in battle.sitting.history.actions) else _NOTHING_YET


def _is_open(battle: "BattleScreen", seat: str) -> bool:
    """Under fog, even the number of another side's deeds is a secret."""
    return seat == battle.director.viewer or not battle.sitting.history.first.terms.fog


def _open_spans(battle: "BattleScreen") -> list[range]:
    history = battle.sitting.history
    return [span for span in spans_of_deeds(history) if _is_open(battle, history.actions[span.start].seat)]


def open_timeline(battle: "BattleScreen") -> None:
    if reason := _refusal(battle):
        battle.app.sound.play("refuse")
        battle.app.inform(reason)
    else:
        battle.app.notices.drop_news()
        battle.app.push(Timeline(battle))


def rewind_button(battle: "BattleScreen") -> Button:
    left, reason = battle.sitting.rewinds, _refusal(battle)
    tip = reason or f"Go back to any earlier action ({battle.app.settings.key_name('rewind')})."
    return Button(
        "Rewind" if left is None else f"Rewind {left}", None if reason else lambda: open_timeline(battle), tip
    )


def draw_pause(ui: Ui, battle: "FieldScreen") -> None:
    """After a rewind into an agent's phase."""
    words = f"Paused in the {phase_name(battle.position, battle.position.phase)}"
    rect = ui.bounds.centred(text_width(words) + 74, 28)._replace(y=21 - ui.slide("pause"))
    ui.panel(rect)
    ui.block(rect)
    ui.text(words, rect.x + 10, rect.y + 7, GOLD)
    tip = f"({battle.app.settings.key_name('confirm')})"
    ui.button(Rect(rect.right - 54, rect.y + 6, 46, 16), "Go on", battle.go_on, tip, lit=True, focusable=False)


class Timeline(Screen):
    def __init__(self, battle: "BattleScreen") -> None:
        super().__init__(battle.app)
        self._battle, history = battle, battle.sitting.history
        self._spans = _open_spans(battle)[::-1]
        self._deed = cache(partial(deed_in, history, team=battle.director.viewer))
        self._pointed = self._spans[0]
        self._scroller = Scroller()
        self.restyle()

    @property
    def music(self) -> str:
        return self._battle.music

    @property
    def previewed(self) -> Deed:
        return self._deed(self._pointed)

    def restyle(self) -> None:
        (width, height), scale, field = self.app.size, self.app.scale, self._battle.theatre.field
        self._width = min(240, width // scale // 2)
        self._camera = camera = Camera(field, (width - self._width * scale, height), (_CAPTION_HEIGHT * scale, 0))
        if camera.zoom > 2 and field.size[0] * camera.zoom > camera.view.width:
            camera.zoom_by(-1)
        self._look(at_once=True)

    def update(self, seconds: float) -> None:
        self._camera.update(seconds)

    def press(self, action: Action) -> bool:
        return super().press("cancel" if action == "rewind" else action)

    def scenery(self) -> Layer:
        deed = self.previewed
        tableau = Tableau(deed.before, int(self.app.now * 1000), path=deed.path)
        tableau.cursor, tableau.target = (unit.pos if unit else None for unit in (deed.actor, deed.target))
        return self._camera.layer(self._battle.theatre.field.paint(self._camera.box, tableau))

    def draw(self, ui: Ui) -> None:
        panel = Rect(ui.bounds.width - self._width, 0, self._width, ui.bounds.height)
        ui.fill(panel._replace(x=panel.x - 1), INK)
        ui.panel(panel)
        area, left = panel.inset(8), self._battle.sitting.rewinds
        taken = ui.text("Rewind", area.x + 2, area.y - 2, GOLD, face="heading")
        ui.text("Free" if left is None else f"{left} left", area.x + taken + 10, area.y + 2)
        ui.button(Rect(area.right - 38, area.y, 38, 15), "Back", self.back, focusable=False, sound="cancel")
        ui.text("The same orders give the same dice.", area.centre[0], area.bottom - 10, MUTED, "centre")
        rows = Rect(area.x, area.y + 20, area.width, area.height - 30)
        for index, rect in ui.rows(rows, len(self._spans), self._scroller, _ROW):
            self._draw_row(ui, self._spans[index], rect._replace(height=_ROW - 1))
        before, caption = self.previewed.before, Rect(0, 0, panel.x, _CAPTION_HEIGHT)
        ui.fill(caption, INK)
        ui.panel(caption, team_tones(self.app.assets.colours.team(before.phase)))
        words = f"Back to turn {before.turn}, {phase_name(before, before.phase)}"
        ui.text(words, caption.centre[0], 3, align="centre")

    def _draw_row(self, ui: Ui, span: range, rect: Rect) -> None:
        deed, assets = self._deed(span), self.app.assets
        if ui.spot(rect, partial(self._choose, span), label=deed.text) and span != self._pointed:
            self._pointed = span
            self._look()
        is_pointed = span == self._pointed
        ui.fill(rect, PANEL[3] if is_pointed else PANEL[0])
        ui.fill(rect._replace(width=28), team_tones(assets.colours.team(deed.before.phase))[3 if is_pointed else 2])
        if is_pointed:
            ui.fill(rect._replace(y=rect.bottom - 1, height=1), palette.GOLD[2])
        if deed.actor:
            sprite = assets.map_sprite(deed.actor, deed.before.tables.jobs[deed.actor.job])
            ui.blit(sprite.crop(_FIGURE), rect.x + 1, rect.y)
        else:
            ui.text("•", rect.x + 14, rect.y + 7, align="centre")
        taken = ui.text(f"T{deed.before.turn}", rect.right - 3, rect.y + 7, GOLD if is_pointed else MUTED, "right")
        width = rect.width - taken - 38
        done, _, toll = deed.text.partition("; ")
        first, *rest = [done, toll] if toll else wrapped(done, width)
        colour, y = WHITE if deed.actor else MUTED, rect.y + (0 if rest else 7)
        ui.text(first, rect.x + 32, y, colour, width=width)
        ui.text(" ".join(rest), rect.x + 32, y + LINE, (BAD if deed.is_loss else GOLD) if toll else colour, width=width)

    def _look(self, *, at_once: bool = False) -> None:
        deed = self.previewed
        units = [unit for unit in (deed.target, deed.actor) if unit] or deed.before.team(deed.before.phase)
        self._camera.reveal([*deed.path, *(unit.pos for unit in units if unit.pos)], at_once=at_once)

    def _choose(self, span: range) -> None:
        if (left := self._battle.sitting.rewinds) is None:
            self._go_back(span)
            return
        cost = "your last rewind" if left == 1 else f"one of your {left} rewinds"
        deed, go_back = self._deed(span), partial(self._go_back, span)
        if own := self._own_phase_before(span):
            phase = phase_name(deed.before, deed.before.phase)
            text = f"The {phase} will go the same way, unless you change your own orders first. Either takes {cost}."
            ways = [
                (f"Start of turn {self._deed(own).before.turn}", partial(self._go_back, own)),
                ("Just here", go_back),
            ]
        else:
            text, ways = f"Go back to just before “{deed.text}”? It takes {cost}.", [("Rewind", go_back)]
        self.app.push(Question(self.app, "Rewind?", text, [("Not yet", do_nothing), *ways]))

    def _own_phase_before(self, span: range) -> range | None:
        """For an agent's deed, the first deed of the last phase that a person played before it."""
        sitting = self._battle.sitting
        actions, seats = sitting.history.actions, sitting.all_seats
        earlier = (other for other in self._spans if other.start <= span.start)
        for seat, spans in groupby(earlier, lambda other: actions[other.start].seat):
            if seats[seat] == PERSON:
                phase = list(spans)
                return None if span in phase else phase[-1]
        return None

    def _go_back(self, span: range) -> None:
        app, battle, actor = self.app, self._battle, self._deed(span).actor
        app.pop(app.screens[app.screens.index(battle) + 1])
        app.sound.play("rewind")
        battle.sitting.rewind(span.start)
        battle.resume_from_history()
        if actor and actor.pos:
            battle.lookout.go_to(actor.pos)
