import gc
import weakref


def test_a_battle_that_is_left_lets_go_of_its_screen_and_its_pictures(player):
    player.choose("Quick Battle", "Jory", "Heron Ford").screenshot()
    held = [weakref.ref(player.battle), weakref.ref(player.app.assets)]
    player.app.go_home()
    player.wait(1).screenshot()
    gc.collect()
    assert [reference() for reference in held] == [None, None]
