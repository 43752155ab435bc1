"""Quick Battle: pick a rival, then a map."""

from dataclasses import replace
from functools import partial

from msgspec.structs import replace as changed
from PIL import Image, ImageOps

from srpg.campaign.rival import with_rival
from srpg.controls.words import title
from srpg.core import palette
from srpg.files.campaigns import load_campaign
from srpg.files.first_save import fresh_seed
from srpg.files.levels import LoadedLevel, load_level
from srpg.gui.app import App
from srpg.gui.menus.opening import begin, sit_down
from srpg.gui.menus.terms import TermsChoice
from srpg.gui.screen import Screen
from srpg.gui.theatre.cards import STAT_LABELS
from srpg.gui.theatre.conversation import blink
from srpg.gui.tips import item_tip, stat_tip
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect, team_tones
from srpg.paint.colours import GOLD, MUTED, WHITE
from srpg.paint.ground import Ground
from srpg.paint.text import wrapped
from srpg.tactics.muster import muster
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.unit import Unit


class QuickBattle(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaign = load_campaign("quick")
        self._heroes = [
            muster(self._campaign.tables, changed(spec, team="player")) for spec in self._campaign.heroes.values()
        ]
        self._shown = self._heroes[0]

    @property
    def music(self) -> str:
        return "preparations"

    def draw(self, ui: Ui) -> None:
        if self.app.top is not self:
            return
        is_roomy = ui.bounds.width >= 630 and ui.bounds.height >= 330
        width, height = (98, 98) if is_roomy else (64, 64)
        area = ui.dialog(6 * (width + 3) + 17, height + 172, "Choose your rival", self.back)
        ui.text("Your rival leads the enemy. The other five fight for you.", area.x, area.y - 1, MUTED)
        for index, hero in enumerate(self._heroes):
            card = Rect(area.x + index * (width + 3), area.y + 13, width, height + 26)
            if ui.spot(card, partial(self._choose, hero), label=hero.name):
                self._shown = hero
            self._draw_card(ui, hero, card)
        self._draw_details(ui, Rect(area.x, area.y + height + 43, area.width, area.height - height - 43))

    def _draw_card(self, ui: Ui, hero: Unit, card: Rect) -> None:
        is_rival, assets = hero is self._shown, self.app.assets
        tones = team_tones(assets.colours.team("enemy" if is_rival else "player"))
        ui.well(card.inset(-1 if is_rival else 0), palette.GOLD[2] if is_rival else tones[1])
        ui.fill(card.inset(1), tones[1])
        window = Rect(card.x + 1, card.y + 1, card.width - 2, card.height - 28)
        ui.fill(window, tones[3])
        portrait = assets.portrait_of(hero, self._campaign.tables.jobs[hero.job], blink(ui.now, hero.id))
        left, top = (portrait.width - window.width) // 2, (portrait.height - window.height) // 3
        ui.blit(portrait.crop((left, top, left + window.width, top + window.height)), window.x, window.y)
        ui.text(hero.name, card.centre[0], window.bottom + 1, GOLD, "centre")
        ui.text(wrapped(title(hero.job), card.width)[0], card.centre[0], window.bottom + 13, WHITE, "centre")

    def _draw_details(self, ui: Ui, area: Rect) -> None:
        hero, tables, assets = self._shown, self._campaign.tables, self.app.assets
        ui.well(area)
        inner = area.inset(6, 3)
        ui.paragraph(self._campaign.about.get(hero.id, ""), inner.x, inner.y, inner.width)
        column, top = min(150, (inner.width - 110) // 2), inner.bottom - 61
        for index, name in enumerate(STAT_NAMES):
            x, y, value = inner.x + index // 5 * column, top + index % 5 * 12, getattr(hero.stats, name)
            ui.spot(Rect(x, y, column - 8, 12), tip=stat_tip(tables, hero, name), focusable=False)
            ui.text(STAT_LABELS[name], x, y, MUTED)
            ui.text(str(value), x + 70, y, align="right")
            ui.bar(Rect(x + 74, y + 4, column - 84, 5), value / (32 if name == "hp" else 15), palette.GOLD)
        for index, item in enumerate(hero.items):
            x, y = inner.x + 2 * column, top + 2 + index * 18
            ui.spot(Rect(x, y, 100, 16), tip=item_tip(tables.items[item.name]), focusable=False)
            ui.blit(assets.item_icon(tables.items[item.name]), x, y)
            ui.text(title(item.name), x + 20, y + 2)
        if inner.width > 500:
            job = tables.jobs[hero.job]
            sheet = assets.figure(changed(hero, team="enemy"), job, job.arms[0])
            frames = sheet.frames("idle")
            picture = sheet.picture(frames[int(ui.now * 4) % len(frames)])
            ui.blit(picture, inner.right - 70 - sheet.anchor[0], inner.bottom - 4 - sheet.anchor[1])

    def _choose(self, rival: Unit) -> None:
        levels = [load_level(chapter.map) for chapter in self._campaign.chapters]
        self.app.push(_MapChoice(self.app, [replace(each, level=with_rival(each.level, rival.id)) for each in levels]))


class _MapChoice(Screen):
    overlay = True

    def __init__(self, app: App, levels: list[LoadedLevel]) -> None:
        super().__init__(app)
        self._levels = levels
        self._pictures = [Ground(level.art).whole() for level in levels]
        self._previews: dict[tuple[int, int], Image.Image] = {}
        self._terms = TermsChoice(levels[0].level.tables, offers_casual=False)

    def draw(self, ui: Ui) -> None:
        width = 176 if ui.bounds.width >= 580 else 128
        height = width * 14 // 22
        area = ui.dialog(len(self._levels) * (width + 8) + 16, height + 106, "Choose the ground", self.back)
        for index, level in enumerate(self._levels):
            card = Rect(area.x + index * (width + 8), area.y, width + 4, height + 20)
            is_hot = ui.card(card, level.level.terms.title, partial(self._start, level))
            if (index, width) not in self._previews:
                self._previews[index, width] = ImageOps.fit(
                    self._pictures[index], (width, height), Image.Resampling.BOX
                )
            ui.blend(self._previews[index, width], card.x + 2, card.y + 2)
            ui.text(level.level.terms.title, card.centre[0], card.bottom - 16, GOLD if is_hot else WHITE, "centre")
        self._terms.draw(ui, Rect(area.centre[0] - 110, area.y + height + 28, 220, 0))

    def _start(self, loaded: LoadedLevel) -> None:
        sit_down(self.app, begin(self.app, loaded, self._terms.setup(fresh_seed())))
