import json

from typer.testing import CliRunner

from srpg.cli import app


def swarm(*arguments):
    return CliRunner().invoke(app, ["swarm", *map(str, arguments)])


def test_a_seed_gives_the_same_json_twice():
    first, again = (json.loads(swarm("--ticks", 120, "--seed", 1, "--json").stdout) for _ in range(2))
    assert first == again
    assert list(first) == ["ticks", "swarms", "ships", "kills", "beacons_used", "seed"]
    assert first["ticks"] == 120


def test_a_settings_file_shapes_the_world(tmp_path):
    (tmp_path / "few.toml").write_text("swarms = 2\nsmallest = 3\nlargest = 3")
    assert "Swarms: 2\nShips: 6\n" in swarm("--ticks", 0, "--settings", tmp_path / "few.toml").stdout


def test_negative_ticks_are_wrong_usage():
    assert swarm("--ticks", -1).exit_code == 2
