"""One play-through of a campaign: what it has come to, its autosave, and which screen follows which."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from srpg.campaign import story
from srpg.campaign.plan import Campaign, Chapter
from srpg.campaign.progress import Progress, after_victory, arrive, as_it_stood, chapter_index, first_state, map_name
from srpg.core.errors import FileError
from srpg.files.campaign_saves import StoredProgress, read_progress, reopen, stored_progress
from srpg.files.first_save import fresh_seed
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.saves import Autosaver, Save
from srpg.gui.app import App
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.battle.sitting import Sitting, new_save, thumbnail
from srpg.gui.campaign.ending import Credits, Epilogues, Records
from srpg.gui.campaign.preparations import Preparations
from srpg.gui.campaign.scenes import StoryScene
from srpg.gui.campaign.title_card import TitleCard
from srpg.gui.campaign.world import WorldMap
from srpg.gui.screen import Screen
from srpg.tactics.level import Army, Level
from srpg.tactics.script import Say


class Journey:
    """A finished chapter is played again as a journey of its own, which saves nothing and returns to its `origin`."""

    def __init__(
        self,
        app: App,
        campaign: Campaign,
        progress: Progress,
        autosaver: Autosaver | None,
        seconds: float = 0,
        origin: "Journey | None" = None,
    ) -> None:
        self.app, self.campaign, self.progress, self.origin = app, campaign, progress, origin
        self._autosaver = autosaver
        self._began = app.now - seconds
        self._thumbnail = b""
        self._levels: dict[int, LoadedLevel] = origin._levels if origin else {}
        self._pinned: int | None = None

    @property
    def index(self) -> int:
        """Of the chapter in hand."""
        return chapter_index(self.campaign, self.progress) if self._pinned is None else self._pinned

    @property
    def is_over(self) -> bool:
        return self.index == len(self.campaign.chapters)

    @property
    def chapter(self) -> Chapter:
        return self.campaign.chapters[self.index]

    @property
    def loaded(self) -> LoadedLevel:
        """Raises LevelError if the chapter's map is faulty."""
        if self.index not in self._levels:
            self._levels[self.index] = load_level(self.chapter.map)
        return self._levels[self.index]

    @property
    def level(self) -> Level:
        return replace(self.loaded.level, tables=self.campaign.tables)

    @property
    def title(self) -> str:
        try:
            return "The end" if self.is_over else self.loaded.level.terms.title
        except FileError:  # Marching on it says what is wrong.
            return self.chapter.title or self.chapter.map.stem

    @property
    def army(self) -> Army:
        return self.progress.army

    @property
    def save(self) -> Save:
        return Save(
            chapter=self.title,
            seconds=self.app.now - self._began,
            thumbnail=self._thumbnail,
            asset_folders=(self.campaign.folder,),
            campaign=stored_progress(self.campaign, self.progress),
        )

    def record_of(self, index: int) -> int | None:
        """Where a chapter is in the records, if it was won."""
        names = [record.map for record in self.progress.records]
        name = map_name(self.campaign, self.campaign.chapters[index])
        if names[index : index + 1] == [name]:
            return index
        return names.index(name) if name in names else None

    def change(self, progress: Progress) -> None:
        self.progress = progress
        if self._autosaver:
            with self.app.reporting():
                self._autosaver.write(self.save)

    def change_army(self, army: Army) -> None:
        self.change(replace(self.progress, army=army))

    def picture(self, scenery: Image.Image) -> None:
        """Take the thumbnail for later saves."""
        self._thumbnail = thumbnail(scenery)

    def show_world(self) -> None:
        journey = self.origin or self
        journey._show(partial(WorldMap, journey))
        journey.change(journey.progress)

    def go_on(self) -> None:
        """From the world map to whatever comes next. Raises LevelError if that is a faulty map."""
        if self.is_over:
            self._tell(story.told(self.campaign.ending, self.progress), self._show_epilogues)
        elif self.progress.has_arrived:
            self.prepare()
        else:
            self._introduce()

    def play_again(self, index: int, record: int) -> None:
        journey = Journey(self.app, self.campaign, as_it_stood(self.progress, record), None, origin=self)
        journey._pinned = index
        journey._introduce()

    def prepare(self) -> None:
        veterans = len(self.army.units)
        self.change(arrive(self.campaign, self.progress, self.level))
        if self.level.deploy_tiles and self.army.units:
            self._show(partial(Preparations, self))
        else:
            self.fight()
        for unit in self.army.units[veterans:]:
            self.app.sound.play("recruit")
            self.app.inform(f"{unit.name} joins the army.")

    def fight(self) -> None:
        battle = new_save(self.app, self.loaded, first_state(self.progress, self.level, fresh_seed()))
        if not self.origin:
            battle = replace(battle, seconds=self.save.seconds, campaign=self.save.campaign)
        self.sit(battle)

    def sit(self, save: Save) -> None:
        """At a battle of the chapter in hand, new or resumed."""
        had_preparations = any(unit.pos for unit in self.army.units)
        retreat = self._retreat if had_preparations else None
        self.app.go_home()
        sitting = Sitting(self.app, save, self._autosaver, onward=self.take_victory, retreat=retreat)
        self.app.push(BattleScreen(self.app, sitting))

    def take_victory(self, sitting: Sitting) -> None:
        self._leave(sitting)
        if self.origin or self.is_over:
            self.show_world()
            return
        seconds = max(0, sitting.seconds - sum(record.seconds for record in self.progress.records))
        name, history = map_name(self.campaign, self.chapter), sitting.history
        self.progress = after_victory(self.progress, name, history.first, history.state, seconds)
        self.show_world()
        if self.is_over:
            self.go_on()

    def _retreat(self, sitting: Sitting) -> None:
        self._leave(sitting)
        self.show_world()
        self.go_on()

    def _leave(self, sitting: Sitting) -> None:
        # Closing a battle saves it, so that must come before any later save.
        self.app.go_home()
        self._began = self.app.now - sitting.seconds

    def _introduce(self) -> None:
        scenes = partial(self._tell, story.told(self.chapter.scenes, self.progress), self.prepare)
        self._show(partial(TitleCard, self.app, self.index + 1, self.loaded, scenes))

    def _tell(self, scenes: Sequence[Say], then: Callable[[], object]) -> None:
        if scenes:
            self._show(partial(StoryScene, self.app, scenes, then))
        else:
            then()

    def _show_epilogues(self) -> None:
        roll = partial(self._show, partial(Credits, self))
        records = partial(self._show, partial(Records, self, roll))
        if pages := story.epilogues(self.campaign, self.progress):
            self._show(partial(Epilogues, self, pages, records))
        else:
            records()

    def _show(self, make: Callable[[], Screen]) -> None:
        self.app.go_home()
        self.app.use_assets([self.campaign.folder])
        self.app.push(make())


def resume_campaign(app: App, save: Save, path: Path) -> None:
    """Go on with a campaign's save. A battle can be fought to its end even if the campaign is missing."""
    assert save.campaign is not None
    stored = read_progress(path, save.campaign)
    try:
        journey = _reopened(app, path, stored, save.seconds, None)
    except FileError as error:
        if save.battle is None:
            raise
        app.go_home()
        autosaver = app.saves.autosaver(path)

        def onward(sitting: Sitting) -> None:
            _reopened(app, path, stored, sitting.seconds, autosaver).take_victory(sitting)

        app.push(BattleScreen(app, Sitting(app, save, autosaver, onward=onward)))
        app.complain(error)
        return
    if save.battle:
        journey.sit(save)
    else:
        journey.show_world()
        if journey.progress.has_arrived:
            journey.go_on()


def _reopened(app: App, path: Path, stored: StoredProgress, seconds: float, autosaver: Autosaver | None) -> Journey:
    campaign, notice = reopen(path, stored)
    if notice:
        app.complain(notice)
    app.go_home()
    return Journey(app, campaign, stored.progress, autosaver or app.saves.autosaver(path), seconds)
