from srpg.controls.actions import ChooseAction
from srpg.controls.phase import Attack, Counterattack, EnemyTurn
from srpg.controls.selection import ChooseMove, SelectUnit, waiting_units
from srpg.controls.targeting import SelectTarget
from srpg.gui.battle.result import Result
from srpg.gui.theatre.cards import Banner, GrowthPanel
from tests.player import FRAME
from tests.reading import words_on

FIELD = """
    . . . . . . . . . .
    . L . . . b . . . .
    . K . . . . . . . .
    . . . . . . . . . b
"""
SURE = {"skill": 20, "luck": 20}


def run_until(player, condition):
    for _ in range(3000):
        if condition():
            return
        player.wait(FRAME)
    raise AssertionError("it never happened")


def test_a_battle_is_won_through_mouse_events_alone(player):
    player.start(FIELD, L={"level": 10}, K={"level": 10})
    while not isinstance(player.app.top, Result):
        unit = waiting_units(player.state)[0]
        player.click(unit.pos)
        in_reach = [foe for foe in player.state.team("enemy") if foe.pos in player.battle.phase.marks.strike]
        if in_reach:
            player.click(in_reach[0].pos)
        else:
            player.click(unit.pos).choose("Wait")
    assert player.app.top.is_victory
    assert player.state.outcome.winner == "player"
    assert "victory" in player.app.sound.heard


def test_the_phases_follow_one_another(player):
    player.start(FIELD, L={"speed": 5}, b={"ai": "hold"})
    phases = [type(player.battle.phase)]
    for step in (lambda: player.click((1, 1)), lambda: player.click((4, 1)), lambda: player.choose("Attack")):
        phases.append(type(step().battle.phase))
    player.wait(0.4).click((5, 1), settle=False)
    for _ in range(400):
        phases.append(type(player.wait(FRAME).battle.phase))
    player.choose("End turn")
    player.app.input.mouse_press(player.point_of("End turn"))
    phases.append(type(player.wait(FRAME).battle.phase))
    wanted = [SelectUnit, ChooseMove, ChooseAction, SelectTarget, Attack, Counterattack, EnemyTurn]
    assert [phase for phase in dict.fromkeys(phases) if phase in wanted] == wanted


def test_a_right_click_steps_back_even_from_a_move(player):
    before = player.start(FIELD).state
    player.click((1, 1), (4, 1)).choose("Attack")
    assert player.battle.position.by_id["lord 1"].pos == (4, 1)
    phases = [type(player.click((0, 0), right=True).battle.phase) for _ in range(3)]
    assert phases == [ChooseAction, ChooseMove, SelectUnit]
    assert player.battle.position.by_id["lord 1"].pos == (1, 1)
    assert player.state is before


def test_the_unit_walks_the_way_that_the_cursor_went(player):
    player.start(FIELD).click((1, 1))
    for pos in ((1, 0), (2, 0), (3, 0), (3, 1)):
        player.hover(pos)
    player.click((3, 1)).choose("Wait")
    assert player.commands == ["move 1,1 3,1 via 1,0 2,0 3,0", "wait 3,1"]


def test_a_way_that_grows_too_long_becomes_the_cheapest(player):
    player.start(FIELD).click((1, 1))
    for pos in ((0, 1), (0, 0), (1, 0), (2, 0), (3, 0), (3, 1)):
        player.hover(pos)
    assert player.battle.phase.plan.path == ((1, 1), (2, 1), (3, 1))


def test_clicking_a_foe_moves_and_attacks_with_the_weapon_on_show(player):
    player.start("C . . . b . . b", C={"items": ["iron sword", "javelin"]}).click((0, 0)).hover((4, 0))
    assert player.battle.display.aim.stance.at == (3, 0)
    player.app.input.mouse_scroll(-1)
    assert player.battle.display.aim.command.weapon == "javelin"
    player.click((4, 0))
    assert player.commands[1] == "attack 3,0 4,0 javelin"


def test_clicks_during_a_fight_skip_no_frame_and_give_no_order(player):
    def frames_of_a_fight(clicking):
        player.start(FIELD).click((1, 1)).click((5, 1), settle=False)
        frames = 0
        while player.battle.theatre.is_busy:
            for pos in ((1, 2), (2, 2)) if clicking else ():
                player.click(pos, settle=False).click(pos, right=True, settle=False)
            player.wait(FRAME)
            frames += 1
        return frames, player.commands, type(player.settle().battle.phase)

    calm, frantic = frames_of_a_fight(False), frames_of_a_fight(True)
    assert abs(calm[0] - frantic[0]) <= 1 < calm[0]
    assert calm[1:] == frantic[1:]


def test_a_double_click_on_attack_does_not_confirm_the_foe_under_the_menu(player):
    player.start("A . b . . . . . . b").click((0, 0), (0, 0)).wait(0.3)
    foe = player.battle.theatre.camera.point_of((2, 0))
    player.app.input.mouse = foe
    player.battle.choose(player.battle.phase.entry("Attack"))
    player.app.input.mouse_press(foe)
    assert player.commands == []
    player.wait(0.4).app.input.mouse_press(foe)
    assert player.commands == ["attack 0,0 2,0"]


def test_every_blow_has_its_sound_the_counterattack_too(player):
    for animations in ("full", "map", "off"):
        player.app.change_settings(animations=animations)
        player.start(FIELD, L={"speed": 5, **SURE}, b={"hp": 40, **SURE})
        player.app.sound.heard.clear()
        player.click((1, 1), (5, 1))
        assert player.app.sound.heard.count("hit") == 2


def test_a_level_up_shows_the_figures_that_rose_and_hovering_still_works(player):
    growths = {"hp": 100, "power": 100, "skill": 0, "speed": 0, "luck": 0, "defence": 0, "resistance": 0}
    player.app.change_settings(animations="map")
    player.start(FIELD, L={"growths": growths, **SURE}, b1={"hp": 1, "level": 20, "boss": True})
    player.click((1, 1)).click((5, 1), settle=False)
    stage = player.battle.theatre.stage
    run_until(player, lambda: isinstance(stage.card, GrowthPanel))
    assert player.wait(1.6).hover((7, 2)).battle.lookout.cursor == (7, 2)
    assert stage.card.revealed == ["hp", "power", "counter"]


def test_hovering_works_under_a_banner(player):
    player.start("L . . . . . . . . . . . . b").click((0, 0), (0, 0))
    player.app.input.mouse_press(player.wait(0.3).point_of("Wait"))
    run_until(player, lambda: isinstance(player.battle.theatre.stage.card, Banner))
    assert player.hover((6, 0)).battle.lookout.cursor == (6, 0)


def test_looking_changes_nothing(player):
    before = player.start(FIELD).state
    player.click((5, 1), right=True).screenshot()
    player.press("ESCAPE").click((1, 1)).hover((5, 1)).screenshot()
    assert player.battle.display.aim
    assert player.state is before


def test_the_danger_zone_stays_on_and_stays_current(player):
    player.start(FIELD, L={"power": 30, **SURE}).choose("Danger").hover((1, 1))
    assert (0, 0) in player.battle.display.tableau().danger
    player.click((1, 1), (5, 1)).hover((1, 2))
    zone = player.battle.display.tableau().danger
    assert (0, 0) not in zone
    assert (9, 0) in zone


def test_clicking_a_foe_marks_its_reach_alone(player):
    player.start(FIELD).click((9, 3))
    zone = player.battle.display.tableau().marked_danger
    assert (3, 3) in zone
    assert (0, 0) not in zone
    assert not player.click((9, 3)).battle.display.tableau().marked_danger


def test_choosing_a_unit_flags_the_foes_to_fear(player):
    player.start("P . . . . . a y b", y={"items": ["killer sword"]}).click((0, 0))
    assert player.battle.display.tableau().badges == {"archer 1": ["effective"], "mercenary 1": ["critical"]}


def test_ending_with_units_unmoved_asks_first(player):
    player.start(FIELD).choose("End turn", "Go back")
    assert player.commands == []
    assert player.choose("End turn", "End turn").state.turn == 2


def test_the_turn_ends_by_itself_only_if_the_player_wants(player):
    for auto_end, turn in ((True, 2), (False, 1)):
        player.app.change_settings(auto_end=auto_end)
        assert player.start("L . . . . . . . . . . . . b").click((0, 0), (0, 0)).choose("Wait").state.turn == turn


def test_the_camera_shows_each_enemy_and_its_target_before_it_strikes(player):
    row = ["."] * 60
    row[0], row[56], row[59] = "L", "K", "b"
    player.app.change_settings(warn_before_ending=False)
    player.start(" ".join(row))
    camera = player.battle.theatre.camera
    assert not camera.view.holds(camera.point_of((59, 0)))
    player.press("T", settle=False)
    run_until(player, lambda: player.battle.theatre.stage.poses)
    assert camera.view.holds(camera.point_of((59, 0)))
    run_until(player, lambda: player.battle.theatre.performance.fight)
    assert camera.view.holds(camera.point_of((56, 0)))


def test_a_large_map_scrolls_at_the_edge_and_a_small_one_is_centred(player):
    camera = player.start("L " + ". " * 60 + "b").battle.theatre.camera
    before = camera.tile_at((640, 378))
    player.app.input.mouse_move((1278, 378))
    assert player.wait(0.5).battle.theatre.camera.tile_at((640, 378))[0] > before[0] + 5
    camera = player.start(FIELD).battle.theatre.camera
    assert (camera.zoom, camera.to_window((80, 32))) == (8, camera.view.centre)


def test_skipping_the_enemy_phase_is_quicker_and_changes_nothing(player):
    def enemy_phase(skip):
        player.start(FIELD).press("T", "RIGHT").press("ENTER", settle=False)
        started = player.app.now
        player.press(*("T",) * skip, settle=False).settle()
        return player.app.now - started, player.state

    (watched, state), (skipped, same) = enemy_phase(False), enemy_phase(True)
    assert state == same
    assert state.turn == 2
    assert skipped < watched / 2


def test_the_autopilot_plays_one_phase(player):
    player.start(FIELD, L={"level": 10}).choose("Menu", "Autopilot")
    assert any(command.startswith("attack") for command in player.commands)
    assert (player.state.turn, type(player.battle.phase)) == (2, SelectUnit)


def test_retry_after_a_defeat_starts_the_battle_again(player):
    player.start("L b", L={"hp": 1}, b=SURE).choose("End turn", "End turn")
    assert not player.app.top.is_victory
    state = player.wait(2).choose("Retry").state
    assert (state.turn, state.outcome, len(state.units)) == (1, None, 2)


def test_restarting_in_the_enemy_phase_cancels_all_that_was_pending(player):
    player.start(FIELD).press("T", "RIGHT").press("ENTER", settle=False)
    run_until(player, lambda: player.battle.theatre.stage.poses)
    player.press("M", settle=False).choose("Restart", "Restart").wait(5)
    assert player.commands == []
    assert player.battle.position.by_id["brigand 1"].pos == (5, 1)


def test_quick_battle_sets_the_chosen_rival_against_the_other_five(player):
    player.choose("Quick Battle", "Odile", "Rimegate Pass")
    assert {unit.id for unit in player.state.team("player")} == {"jory", "dagny", "tamsin", "emeric", "sunniva"}
    assert [unit.id for unit in player.state.team("enemy") if unit.boss] == ["odile"]


def test_with_the_action_menu_open_a_click_on_a_foe_aims_and_a_click_elsewhere_steps_back(player):
    phase = player.start(FIELD).click((1, 1), (4, 1), (5, 1)).battle.phase
    assert (type(phase), phase.target) == (SelectTarget, (5, 1))
    assert isinstance(player.click((0, 0), right=True).click((0, 3)).battle.phase, ChooseMove)


def test_the_top_bar_tells_how_the_battle_can_be_lost(player):
    player.start("L . . . . . . . . b", turns=7).app.input.mouse_move((40, 16))
    assert "lost if lord 1 falls, or if it is not won by the end of turn 7." in " ".join(words_on(player.wait(0.5)))
