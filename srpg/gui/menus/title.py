"""The title screen."""

from collections.abc import Callable
from pathlib import Path

from srpg.files.campaigns import campaign_title, shipped_campaign, user_campaigns
from srpg.files.tiled import is_tiled_map
from srpg.gui.app import App
from srpg.gui.campaign.new_game import choose_campaign, open_campaign
from srpg.gui.games import watch_dropped
from srpg.gui.menus.help import Help
from srpg.gui.menus.opening import open_level, open_save
from srpg.gui.menus.options import Options
from srpg.gui.menus.quick_battle import QuickBattle
from srpg.gui.menus.slots import LoadSlots, place_of
from srpg.gui.replays.library import Replays
from srpg.gui.screen import Screen
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaign_title = campaign_title(shipped_campaign())
        self.uncovered()

    def uncovered(self) -> None:
        self._latest = self.app.saves.latest()
        self._has_campaigns = bool(user_campaigns())

    def back(self) -> None:
        """Only Quit leaves."""

    def drop(self, path: Path) -> bool:
        if is_tiled_map(path):
            with self.app.reporting():
                open_level(self.app, path)
        return is_tiled_map(path) or watch_dropped(self.app, path)

    def _entries(self) -> list[tuple[str, Callable[[], object], str]]:
        app, latest = self.app, self._latest
        resume = [("Continue", lambda: open_save(app, latest.path), place_of(latest))] if latest else []
        others = [("Your campaigns", lambda: choose_campaign(app), "")] if self._has_campaigns else []
        return [
            ("New Game", lambda: open_campaign(app, shipped_campaign()), ""),
            *resume,
            *others,
            ("Quick Battle", lambda: app.push(QuickBattle(app)), ""),
            ("Skirmish", self._open_skirmish, ""),
            ("War Room", self._open_war_room, ""),
            ("Join a match", self._open_join_form, ""),
        ]

    def _tools(self) -> list[tuple[str, Callable[[], object]]]:
        app = self.app
        return [
            ("Load", lambda: app.push(LoadSlots(app))),
            ("Replays", lambda: app.push(Replays(app))),
            ("Editor", self._open_editor),
            ("Options", lambda: app.push(Options(app))),
            ("Help", lambda: app.push(Help(app))),
            ("Quit", lambda: app.pop(self)),
        ]

    # These four are imported when chosen, so that the title shows sooner.

    def _open_skirmish(self) -> None:
        from srpg.gui.skirmish.setup import SkirmishSetup

        self.app.push(SkirmishSetup(self.app))

    def _open_war_room(self) -> None:
        from srpg.gui.menus.war_room import WarRoom

        self.app.push(WarRoom(self.app))

    def _open_join_form(self) -> None:
        from srpg.gui.network import JoinForm

        self.app.push(JoinForm(self.app))

    def _open_editor(self) -> None:
        from srpg.gui.editor.opening import choose_map

        choose_map(self.app)

    def draw(self, ui: Ui) -> None:
        if self.app.top is not self:
            return
        logo, entries = self.app.assets.image("title/logo"), self._entries()
        above_tools = ui.bounds._replace(height=ui.bounds.height - 30)
        is_roomy = above_tools.height >= logo.height + len(entries) * ROW + 50
        panel = above_tools.centred(156 if is_roomy else 124, len(entries) * ROW + 12)
        if is_roomy:
            top = ui.bounds.height // 24
            ui.blend(logo, (ui.bounds.width - logo.width) // 2, top - ui.slide("logo", 20))
            panel = panel._replace(y=(top + logo.height + above_tools.height - panel.height) // 2 + 4)
        else:
            ui.blend(logo, 0, 8)
            panel = panel._replace(x=ui.bounds.width - panel.width - 4)
        ui.panel(panel)
        for index, (label, action, tip) in enumerate(entries):
            row = Rect(panel.x + 6, panel.y + 6 + index * ROW, panel.width - 12, ROW)
            ui.row(row, label, action, self._campaign_title if is_roomy and not index else "", tip)
            if label == "Continue":
                ui.default = row
        ui.buttons(ui.bounds.inset(8), self._tools())
