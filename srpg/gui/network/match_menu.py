"""What a network match adds to the menu."""

from collections.abc import Callable
from functools import partial

from srpg.controls.words import title
from srpg.gui.app import App
from srpg.gui.dialogs import Choice, ChoiceMenu, Question, do_nothing
from srpg.gui.network.attendance import Attendance
from srpg.net import protocol as wire
from srpg.net.guest import Guest
from srpg.net.match import LONGEST_ABSENCE
from srpg.net.turn_clock import SPEEDS

_BY_VOTE = "If every player agrees."


def choices(app: App, attendance: Attendance, open_chat: Callable[[], object]) -> tuple[list[Choice], list[Choice]]:
    guest = attendance.guest
    chat = Choice("Chat", open_chat, f"({app.settings.key_name('chat')})")
    if not guest.seat and not attendance.hosting:
        return [chat], [Choice("Leave", app.go_home)]
    cost = (
        "You are the host, so it ends for everybody."
        if attendance.hosting
        else f"Your seat is kept for {LONGEST_ABSENCE // 60} minutes. Join again to go on."
    )
    leave = Choice("Leave", partial(_ask, app, "Leave", cost, app.go_home))
    if not guest.seat:
        return [chat], [leave]
    resign = partial(_ask, app, "Resign", "The other side wins.", partial(guest.send, wire.Resign()))
    return [*_votes(app, guest), chat], [Choice("Resign", resign), leave]


def _votes(app: App, guest: Guest) -> list[Choice]:
    def voting(motion: wire.Motion, *, agree: bool = True) -> Callable[[], object]:
        return partial(guest.send, wire.Vote(motion, agree))

    if motion := guest.open_motion:
        return [Choice("Vote yes", voting(motion)), Choice("Vote no", voting(motion, agree=False))]
    halt: wire.Motion = "resume" if guest.status.paused else "pause"
    speeds = [Choice(title(each), None if each == guest.status.speed else voting(each), _BY_VOTE) for each in SPEEDS]
    clock = Choice("Clock speed…", lambda: app.push(ChoiceMenu(app, "Clock speed", speeds)))
    return [Choice(title(halt), voting(halt), _BY_VOTE), *([clock] if guest.status.clock else [])]


def _ask(app: App, verb: str, cost: str, deed: Callable[[], object]) -> None:
    app.push(Question(app, f"{verb}?", cost, [("Stay", do_nothing), (verb, deed)]))
