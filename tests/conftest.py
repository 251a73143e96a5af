import os
from importlib import import_module

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
pytest.register_assert_rewrite("tests.harness", "tests.staging", "tests.client.driver")
import_module("examples.potshot.potshot")  # it installs itself, so every test of all systems plays it too


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a user folder of its own."""
    monkeypatch.setenv("BLINDSIDE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def plain_menu(monkeypatch):
    """The menu's skirmish would take a fifth of each window test's time. A test file that wants it overrides this."""
    monkeypatch.setattr("game.client.scenes.diorama.Diorama.draw", lambda diorama, ui, area: ui.fill(area, (0, 0, 0)))
