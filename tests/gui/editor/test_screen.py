import pytest

from srpg.editor.desk import Desk, own_levels
from srpg.files.levels import load_level
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.editor.screen import Editor
from tests.player import Player


class Designer(Player):
    def edit(self, level):
        self.app.push(Editor(self.app, Desk.open(self.app.home, level)))
        return self

    @property
    def editor(self):
        return next(screen for screen in self.app.screens if isinstance(screen, Editor))

    @property
    def level(self):
        return self.editor.desk.draft.now.loaded.level

    def drag(self, *cells):
        first, *rest = map(self.editor.easel.camera.point_of, cells)
        self.app.input.mouse_press(first)
        for point in rest:
            self.app.input.mouse_move(point)
        self.app.frame()
        self.app.input.mouse_release()
        return self

    def cells_of(self, terrain):
        return {pos for pos in self.level.board.grid.cells if self.level.board.terrain_at(pos).name == terrain}


@pytest.fixture
def designer(tmp_path):
    return Designer(tmp_path).edit(tmp_path / "new.tmx")


@pytest.mark.parametrize("kind", ["New map", "New hex map"])
def test_a_map_is_made_played_and_saved_from_the_title_screen(kind, tmp_path):
    designer = Designer(tmp_path).choose("Editor", kind, "Create", "River").drag((8, 2), (8, 9))
    assert len(designer.cells_of("river")) == 8
    designer.choose("Play")
    assert "there is no player unit" in designer.labels
    designer.choose("Back", "Units").drag((3, 4)).choose("Foe", "Brigand").drag((12, 4)).choose("Play")
    assert isinstance(designer.app.top, BattleScreen)
    designer.press("M").choose("Editor", "Save")
    (path,) = own_levels(tmp_path)
    assert [(unit.team, unit.job) for unit in load_level(path).level.units] == [
        ("player", "lord"),
        ("enemy", "brigand"),
    ]


def test_a_stroke_is_one_step_to_undo_and_a_fill_stops_at_other_ground(designer):
    designer.choose("Wall").drag((2, 0), (2, 13)).choose("Forest", "Fill").drag((0, 0))
    assert designer.cells_of("forest") == {(x, y) for x in (0, 1) for y in range(14)}
    designer.press("CTRL+Z", "CTRL+Z")
    assert designer.cells_of("wall") == set()
    assert len(designer.press("CTRL+Y").cells_of("wall")) == 14


def test_a_unit_is_moved_changed_and_removed(designer):
    designer.choose("Units").drag((3, 4)).drag((3, 4), (5, 6)).drag((5, 6))
    designer.choose("Level ▶", "Level ▶", "Boss", "Items", "Iron Sword", "Done")
    (unit,) = designer.level.units
    assert (unit.pos, unit.level, unit.boss, unit.items) == ((5, 6), 3, True, ("iron sword",))
    assert designer.drag((5, 6)).choose("Remove").level.units == ()


def test_an_area_the_objective_and_the_size_are_set(designer):
    designer.choose("Sites", "Escape").drag((4, 3), (3, 1))
    designer.choose("Map", "Objective", "Escape", "Done", "Size", "Width ▶", "Height ◀", "Done")
    level = designer.level
    assert set(level.places[0].cells) == {(x, y) for x in (3, 4) for y in (1, 2, 3)}
    assert (level.terms.objective, level.board.width, level.board.height) == ("escape", 23, 13)


def test_keys_alone_paint(designer):
    designer.press("Q", "DOWN")  # The swatch before the forest.
    designer.app.input.key_down("ENTER")
    designer.press("RIGHT").app.input.key_up("ENTER")
    assert designer.wait(0.1).cells_of("house") == {(11, 8), (12, 8)}


def test_leaving_or_closing_the_window_asks_about_unsaved_work(designer, tmp_path):
    designer.choose("Forest").drag((1, 1)).choose("Leave", "Keep editing")
    designer.app.ask_to_close()
    designer.app.ask_to_close()
    assert len(designer.app.screens) == 3
    designer.app.input.mouse_press(designer.wait(0.3).point_of("Save and leave"))
    assert designer.app.screens == []
    assert load_level(tmp_path / "new.tmx").level.board.terrain_at((1, 1)).name == "forest"


def test_work_is_rescued_if_the_game_stops_unasked_but_not_if_it_is_discarded(designer, tmp_path):
    designer.choose("Forest").drag((1, 1)).choose("Leave", "Discard")
    assert list(tmp_path.glob("*.tmx")) == []
    designer.edit(tmp_path / "new.tmx").choose("Forest").drag((1, 1)).app.close()
    assert load_level(tmp_path / "new_rescued.tmx").level.board.terrain_at((1, 1)).name == "forest"


def test_with_nothing_unsaved_the_window_just_closes(designer):
    designer.app.ask_to_close()
    assert designer.app.screens == []


def test_everything_fits_with_large_text(tmp_path):
    designer = Designer(tmp_path, large_text=True).edit("saltings")
    for label in ("Land", "Units", "Sites", "Map", "Cancel", "No faults"):
        ui = designer.choose(label).wait(0.3, drawing=True).app.layout
        assert all(spot.rect.kept_within(ui.bounds) == spot.rect for spot in ui.spots)


def test_the_first_stroke_on_a_new_map_leaves_a_mark(designer):
    assert designer.drag((4, 4), (5, 4)).cells_of("forest") == {(4, 4), (5, 4)}
