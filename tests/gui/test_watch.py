import shutil

from srpg.files.shipped import data_folder
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.battle.sitting import Sitting
from srpg.gui.battle.sitting_menu import choices
from srpg.gui.watch import Watcher, claim_or_hand_over


def watching(player, tmp_path):
    folder = shutil.copytree(data_folder() / "levels" / "quick", tmp_path / "mine")
    played = []
    player.app.chores.append(Watcher(player.app, folder / "ford.tmx", played.append).update)
    return folder, played


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_saving_the_map_or_a_new_table_reloads_within_a_second(player, tmp_path):
    folder, played = watching(player, tmp_path)
    player.wait(1)
    edit(folder / "ford.tmx", "Heron Ford", "Mine")
    player.wait(0.6)
    (folder / "tables").mkdir()
    (folder / "tables" / "terrain.toml").write_text("[forest]\navoid = 55\n")
    player.wait(0.6)
    assert [each.level.terms.title for each in played] == ["Heron Ford", "Mine", "Mine"]
    assert played[-1].level.tables.terrain["forest"].avoid == 55


def test_a_broken_save_shows_its_error_and_keeps_the_last_good_level(player, tmp_path):
    folder, played = watching(player, tmp_path)
    edit(folder / "ford.tmx", '"soldier"', '"soldeer"')
    assert "Did you mean 'soldier'?" in player.wait(0.6).app.notices.standing
    assert len(played) == 1
    edit(folder / "ford.tmx", '"soldeer"', '"knight"')
    assert (player.wait(0.6).app.notices.standing, len(played)) == ("", 2)


def test_a_second_start_hands_its_level_to_the_first_window(player, tmp_path):
    handed_over, held = claim_or_hand_over(player.app.home, tmp_path / "mine" / "ford.tmx")
    folder, played = watching(player, tmp_path)
    assert not handed_over
    assert claim_or_hand_over(player.app.home, folder / "pass.tmx") == (True, None)
    player.wait(0.6)
    assert played[-1].level.terms.title == "Rimegate Pass"
    held.close()


def test_a_trial_does_not_claim_to_be_saved(player):
    battle = player.choose("Quick Battle", "Jory", "Heron Ford").battle
    trial = BattleScreen(player.app, Sitting(player.app, battle.sitting.save, None))
    assert ["is saved" in choices(screen)[1][-1].tip for screen in (battle, trial)] == [True, False]
