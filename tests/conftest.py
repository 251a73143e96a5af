import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
pytest.register_assert_rewrite("tests.harness", "tests.staging", "tests.client.driver")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a user folder of its own."""
    monkeypatch.setenv("BLINDSIDE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
