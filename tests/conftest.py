import pytest
from hypothesis import HealthCheck, settings

from tests.network import odds_and_evens  # noqa: F401
from tests.player import Player
from tests.tiny_campaign import write_campaign

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_real_home(tmp_path_factory, monkeypatch):
    """No test may touch the saves and settings of whoever runs it."""
    monkeypatch.setenv("SRPG_HOME", str(tmp_path_factory.getbasetemp() / "default-home"))


@pytest.fixture
def player(tmp_path):
    player = Player(tmp_path / "home")
    yield player
    player.app.close()


@pytest.fixture
def tiny(tmp_path):
    return write_campaign(tmp_path / "road")
