"""What a command's round trip costs, against a bare websocket echo plus the command itself. All on loopback.

Run it with `python -m benchmarks.network`. The status is 1 if the ratio is past its target.
"""

import asyncio
import itertools
import socket
import statistics
import sys
import threading
import time
from contextlib import closing

from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection, serve
from websockets.sync.client import connect

from benchmarks.measure import cpu_seconds, verdict
from benchmarks.recorded import begin, play
from srpg.files.envelope import encode
from srpg.files.recording import Recording
from srpg.match.history import History
from srpg.net.addresses import LOOPBACK
from srpg.net.guest import Application, Guest
from srpg.net.hosting import Hosting, HostTerms
from srpg.net.protocol import Play, Steps
from srpg.net.referee import Referee
from srpg.net.tickets import Ticket
from srpg.tactics.game import TACTICS

MOST = 5
ROUNDS = 7  # of which the quickest counts, since other programs only ever add time
MOST_COMMANDS = 300


def played_battle(*, fog: bool) -> Recording:
    battle = begin("ford", 1)
    first = replace(battle.history.first, terms=replace(battle.history.first.terms, fog=fog))
    battle = play(replace(battle, history=History(TACTICS, first)), "veteran", "veteran", 1, MOST_COMMANDS + 1)
    battle.history.rewind(len(battle.history.actions) - 1)  # The last might bring the whole replay with it.
    return battle


def afresh(battle: Recording) -> Recording:
    return replace(battle, history=History(TACTICS, battle.history.first))


def commands_alone(battle: Recording) -> float:
    history = afresh(battle).history
    return cpu_seconds(lambda: [history.play(action.seat, action.command) for action in battle.history.actions])


def echoes(battle: Recording, listener: socket.socket) -> float:
    texts = [encode(Play(action.command, 1)).decode() for action in battle.history.actions]
    with connect(f"ws://{LOOPBACK}", sock=socket.create_connection(listener.getsockname()), compression=None) as line:

        def there_and_back(text: str) -> object:
            line.send(text)
            return line.recv()

        return cpu_seconds(lambda: list(map(there_and_back, texts)))


def round_trips(battle: Recording) -> float:
    """Until the sender has checked and taken in each answer. The clock runs fast, to lift the limit on floods.

    Sending to the other player counts, and so does its socket. Its own checks, on another machine, would not.
    """
    hosting = Hosting(afresh(battle), "player", ["enemy"], {}, HostTerms(port=0), itertools.count().__next__)
    guests = {"player": hosting.guest, "enemy": Guest(Application(hosting.address), Ticket())}

    elsewhere: list[float] = []

    def send_all() -> None:
        for action in battle.history.actions:
            guest, start = guests[action.seat], time.thread_time()
            while not guest.may_act:  # It catches up with the other side's phase.
                guest.poll(1)
            elsewhere.append(time.thread_time() - start)
            guest.play(action.command)
            while guest.unanswered:
                guest.hear(guest.wait(1))

    with closing(hosting), closing(guests["enemy"]):
        while not all(guest.status.started for guest in guests.values()):
            for guest in guests.values():
                guest.poll(0.01)
        return cpu_seconds(send_all) - sum(elsewhere)


def message_sizes(battle: Recording) -> tuple[int, list[int]]:
    """Of the setting and the view that a guest gets once, and of its answer to each of its commands."""
    referee, sizes = Referee(afresh(battle), {}), []
    welcome = len(encode(referee.setting_for("enemy"))) + len(referee.view_for("enemy"))
    referee.open()
    for action in battle.history.actions:
        referee.play(action.seat, action.command)
        sizes.append(len(encode(Steps(referee.steps_for(action.seat), referee.turn, referee.to_act, yours=True))))
    return welcome, sizes


def echo_server() -> socket.socket:
    async def echo(line: ServerConnection) -> None:
        async for text in line:
            await line.send(text)

    async def run() -> None:
        await (await serve(echo, sock=listener, compression=None)).serve_forever()

    listener = socket.create_server((LOOPBACK, 0))
    threading.Thread(target=asyncio.run, args=(run(),), daemon=True).start()
    return listener


def main() -> int:
    listener, met = echo_server(), []
    for label, fog in (("in the clear", False), ("under fog", True)):
        battle = played_battle(fog=fog)
        count = len(battle.history.actions)
        rounds = [(round_trips(battle), echoes(battle, listener), commands_alone(battle)) for _ in range(ROUNDS)]
        trip, echo, command = (min(column) / count * 10**6 for column in zip(*rounds, strict=True))
        welcome, sizes = message_sizes(battle)
        print(f"{count} commands {label}: round trip {trip:.0f} us, echo {echo:.0f} us, command {command:.0f} us")
        print(f"  welcome {welcome:,} bytes; a command's answer {statistics.median(sizes):.0f}, at most {max(sizes):,}")
        met.append(verdict(f"A round trip {label}, to an echo and a command", trip / (echo + command), "x", most=MOST))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
