"""Places deep in the game, which a monkey would seldom reach from the title. Each gives the players to take over."""

import dataclasses
from contextlib import ExitStack, closing, contextmanager

from msgspec.structs import replace

from srpg.campaign.progress import new_progress
from srpg.conquest.settings import Settings
from srpg.controls.director import USUAL_SEATS
from srpg.files.campaigns import load_campaign
from srpg.files.conquests import conquest_save
from srpg.files.generated import generated_level
from srpg.files.saves import Save
from srpg.gui.campaign.journey import Journey
from srpg.gui.menus.opening import begin, sit_down
from srpg.gui.network import host_match
from srpg.gui.network.lobby import Lobby
from srpg.tactics.level import Setup
from srpg.tactics.unit import Item
from tests.monkey import Monkey
from tests.network import until
from tests.player import Player
from tests.recordings import history_of, recording_of
from tests.tiny_campaign import as_friends, won


def _journey(player, chapters_won, seed):
    campaign = load_campaign("campaign")
    progress = new_progress(campaign, Setup(seed))
    for _ in range(chapters_won):
        progress = won(campaign, progress)
    army = campaign.chapters[min(chapters_won, len(campaign.chapters) - 1)].army
    progress = replace(progress, army=replace(army, gold=9000, convoy=(Item("seal", 1),) * 3))
    return Journey(player.app, campaign, as_friends(progress), None)


def in_camp(seat, seed):
    _journey(seat(), 4 + seed % 6, seed).prepare()


def at_the_ending(seat, seed):
    _journey(seat(), 12, seed).go_on()


def sharing_a_screen_under_fog(seat, seed):
    app, loaded = seat().app, generated_level(seed, hexes=seed % 2 == 0)
    level = replace(loaded.level, terms=replace(loaded.level.terms, fog=True))
    save = begin(app, dataclasses.replace(loaded, level=level), Setup(seed))
    sit_down(app, replace(save, seats=USUAL_SEATS | {"enemy": "person"}))


def _meet(host, guest, save, remote):
    """Over loopback, on a port that the system chooses."""
    host_match(host.app, save, [remote])
    host.choose("Port").app.top.type("0")
    port = host.choose("Host").app.top.attendance.hosting.address.port
    until(lambda: host.app.top.attendance.guest.status.players, lambda: host.wait(0.1))
    guest.choose("Join a match").enter(f"127.0.0.1:{port}")
    until(
        lambda: not any(isinstance(each.app.top, Lobby) for each in (host, guest)),
        lambda: [each.wait(0.1) for each in (host, guest)],
    )


def in_a_network_battle(seat, seed):
    history = history_of("L K . . b b", fog=seed % 2 == 0)
    _meet(seat(), seat(), Save(battle=recording_of(history), seats=USUAL_SEATS), "enemy")


def in_a_network_conquest(seat, seed):
    _meet(seat(), seat(), conquest_save(seed, Settings(turns=10), ["person", "remote"]), "red")


OUTINGS = (in_camp, at_the_ending, sharing_a_screen_under_fog, in_a_network_battle, in_a_network_conquest)


@contextmanager
def monkeys_at(outing, folder, seed):
    """One for each copy of the game that the outing needs."""
    with ExitStack() as stack:
        monkeys = []

        def seat():
            player = Player(folder / f"seat {len(monkeys)}")
            monkeys.append(Monkey(stack.enter_context(closing(player.app)), seed + 1000 * len(monkeys)))
            return player

        outing(seat, seed)
        yield monkeys


def take_turns(monkeys, inputs):
    """So many inputs in all, ten from each at a time."""
    for turn in range(inputs // 10):
        monkeys[turn % len(monkeys)].run(10)
