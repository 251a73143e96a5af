import pytest

from game.client.jobs import Lane
from tests.client.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


@pytest.fixture
def on_a_thread(driver, monkeypatch):
    """The spare process's jobs are done on a thread, which starts sooner and sees a test's patches."""
    start = driver.app.jobs.start

    def start_here(work, done=None, failed=None, lane=Lane.THREAD):
        return start(work, done, failed, Lane.THREAD if lane is Lane.SPARE else lane)

    monkeypatch.setattr(driver.app.jobs, "start", start_here)
