"""Starting a campaign: ours, or one of the user's."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from srpg.campaign.progress import new_progress
from srpg.files.campaigns import campaign_title, load_campaign, user_campaigns
from srpg.files.first_save import fresh_seed
from srpg.gui.app import App
from srpg.gui.campaign.journey import Journey
from srpg.gui.campaign.scenes import CampaignScreen
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.menus.terms import TermsChoice
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import MUTED
from srpg.paint.recolour import mirrored
from srpg.tactics.muster import muster

_BANNER = 318, 84


def choose_campaign(app: App) -> None:
    choices = [
        Choice(campaign_title(folder), partial(open_campaign, app, folder), str(folder)) for folder in user_campaigns()
    ]
    app.push(ChoiceMenu(app, "Your campaigns", choices))


def open_campaign(app: App, folder: Path) -> None:
    app.push(NewGame(app, folder))


class NewGame(CampaignScreen):
    def __init__(self, app: App, folder: Path) -> None:
        super().__init__(app)
        self._campaign = campaign = load_campaign(folder)
        self._terms = TermsChoice(campaign.tables, offers_casual=True)
        self._heroes = [muster(campaign.tables, spec) for spec in list(campaign.heroes.values())[:3]]
        self._assets = app.use_assets([folder])

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(_BANNER[0] + 22, 226, self._campaign.title, self.back)
        self._draw_banner(ui, Rect(area.x, area.y - 1, _BANNER[0] + 2, _BANNER[1] + 2))
        rows, first = Rect(area.x + 40, area.y + _BANNER[1] + 4, area.width - 80, 3 * ROW), len(ui.spots)
        self._terms.draw(ui, rows)
        # What would be a tooltip stays on show here, since these choices last for the whole campaign.
        explained = [spot for spot in ui.spots[first:] if spot.tip]
        about = next((spot for spot in explained if spot.rect.holds(ui.pointer)), explained[0]).tip
        ui.paragraph(about.text[:160] if about else "", area.x, rows.bottom + 3, area.width, MUTED, "centre")
        ui.spots[first:] = [replace(spot, tip=None) for spot in ui.spots[first:]]
        ui.buttons(area, [("Begin", self._begin)])
        ui.default = ui.spots[-1].rect

    def _draw_banner(self, ui: Ui, frame: Rect) -> None:
        """The first heroes, before the first scene."""
        assets, campaign, (width, height) = self._assets, self._campaign, _BANNER
        scenes = (scene.say.scene for scene in campaign.chapters[0].scenes)
        ui.well(frame)
        ui.blit(
            assets.image(assets.first("scenes", *scenes, "road")).crop((0, 30, width, 30 + height)),
            frame.x + 1,
            frame.y + 1,
        )
        for hero, shift in reversed(list(zip(self._heroes, (0, -84, 84), strict=False))):
            portrait = assets.portrait_of(hero, campaign.tables.jobs[hero.job], blink(ui.now, hero.id))
            portrait = (mirrored(portrait) if shift > 0 else portrait).crop((0, 2, portrait.width, 2 + height))
            ui.blit(portrait, frame.centre[0] + shift - portrait.width // 2, frame.y + 1)

    def _begin(self) -> None:
        progress = new_progress(self._campaign, self._terms.setup(fresh_seed()))
        Journey(self.app, self._campaign, progress, self.app.saves.autosaver()).show_world()
