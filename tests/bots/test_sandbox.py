"""Every file and socket that a bot tries here is one that the test has made."""

import socket

import pytest

from srpg.bots import sandbox
from tests.bot_files import ask, needs_node, write

pytestmark = pytest.mark.skipif(not sandbox.is_available(), reason="needs bubblewrap")


def test_a_python_bot_reaches_no_file_socket_or_variable_of_ours(tmp_path, monkeypatch):
    monkeypatch.setenv("MADE_UP_FOR_THIS_TEST", "1")
    diary = write(tmp_path, "diary.txt", "private")
    with socket.create_server(("127.0.0.1", 0)) as server:
        path = write(tmp_path, "nosy.py", f"""
            import os, socket
            tries = [
                lambda: open({str(diary)!r}).read(),
                lambda: open("diary.txt").read(),
                lambda: open(__file__, "w"),
                lambda: socket.create_connection({server.getsockname()}),
                lambda: os.environ["MADE_UP_FOR_THIS_TEST"],
            ]
            def choose(view):
                tries.pop(0)()
        """)  # fmt: skip
        errors = [note.split(": ")[1] for note in ask(path, 5)[1]]
    assert errors == ["FileNotFoundError", "FileNotFoundError", "OSError", "ConnectionRefusedError", "KeyError"]


@needs_node
def test_nor_does_a_javascript_bot_read_its_neighbours(tmp_path):
    diary = write(tmp_path, "diary.txt", "private")
    path = write(tmp_path, "nosy.js", f"exports.ai = () => require('fs').readFileSync({str(diary)!r}, 'utf8');")
    assert "ENOENT" in ask(path)[1][0]
