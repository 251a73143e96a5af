import pytest

from tests.remote.gathering import Gathering


@pytest.fixture
def table():
    with Gathering() as gathering:
        yield gathering


@pytest.fixture
def unhurried(monkeypatch):
    """For a test that sends many messages which would each be made to wait."""
    monkeypatch.setattr("game.remote.server.MESSAGE_COST", 0)
    monkeypatch.setattr("game.remote.server.WORK_COST", 0)
