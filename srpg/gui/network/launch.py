"""Opening the window for `srpg host` and `srpg join`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from srpg.console.launch import open_match
from srpg.console.network_words import invitation
from srpg.files.saves import Save
from srpg.gui.launch import new_app, run
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.lobby import Lobby
from srpg.net.guest import Application, Guest
from srpg.net.hosting import HostTerms


def host_in_window(save: Save, remote_seats: Sequence[str], terms: HostTerms, record: Path | None) -> None:
    app = new_app()
    with closing(open_match(save, remote_seats, terms)) as hosting:
        print(f"To join: {invitation(hosting)}", flush=True)
        run(app, lambda: app.push(Lobby(app, Attendance(app, hosting, record))))


def join_in_window(application: Application, record: Path | None) -> None:
    app = new_app()
    run(app, lambda: app.push(Lobby(app, Attendance(app, Guest(application, app.home), record))))
