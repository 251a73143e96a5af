import os
import threading
import time
from functools import partial
from operator import methodcaller

import pytest

from game.client.jobs import Jobs, Lane, first_result
from game.client.latest import Latest
from game.client.widgets.waiting import Waiting
from game.schema import InputError


@pytest.fixture
def jobs():
    jobs = Jobs()
    yield jobs
    jobs.close()


def hear(jobs):
    jobs.wait(*Lane)
    while jobs.pending(*Lane):
        jobs.sleep(0.1)
        for tell in jobs.news():
            tell()


def endless(progress):
    while True:
        progress(0.25)
        time.sleep(0.001)


def refused(progress):
    raise InputError("No such map")


def test_an_outcome_comes_back_on_the_thread_that_asks_for_news(jobs):
    heard = []
    jobs.start(lambda _: threading.get_ident(), lambda worker: heard.extend([worker, threading.get_ident()]))
    hear(jobs)
    worker, listener = heard
    assert worker != listener == threading.get_ident()


def test_an_error_goes_to_whoever_asked_for_it_or_else_is_raised(jobs):
    errors = []
    jobs.start(refused, failed=errors.append)
    hear(jobs)
    assert [str(error) for error in errors] == ["No such map"]
    jobs.start(refused)
    with pytest.raises(InputError, match="No such map"):
        hear(jobs)


@pytest.mark.parametrize("lane", Lane)
def test_work_reports_its_share_and_stops_when_cancelled(jobs, lane):
    heard = []
    job = jobs.start(endless, heard.append, heard.append, lane)
    while job.share is None and not job.done:
        time.sleep(0.01)
    assert job.share == 0.25
    job.cancel()
    hear(jobs)
    assert job.done and not heard


def die(progress):
    os._exit(1)


def test_a_process_that_dies_is_reported_and_replaced(jobs):
    with pytest.raises(InputError, match="has stopped"):
        jobs.start(die, lane=Lane.PROCESS).result()
    job = jobs.start(methodcaller("__call__", 1.0), lane=Lane.PROCESS)
    job.result()
    assert job.share == 1


def test_saves_keep_their_order_and_finish_when_the_window_closes(jobs):
    written = []

    def write(number, progress):
        time.sleep(0.01 / number)
        written.append(number)

    for number in (1, 2, 3):
        jobs.start(partial(write, number), lane=Lane.DISK)
    jobs.close()
    assert written == [1, 2, 3]


def test_a_generator_s_results_arrive_in_order_and_none_after_cancelling(jobs):
    heard = []
    jobs.follow(iter([None, "near", None, "far"]), heard.append)
    hear(jobs)
    assert heard == ["near", "far"]
    stale = jobs.follow(iter(["stale"]), heard.append)
    jobs.wait(Lane.THREAD)
    stale.cancel()
    hear(jobs)
    assert heard == ["near", "far"]
    assert jobs.start(partial(first_result, iter([None, "advice", "more"]))).result() == "advice"


def test_the_waiting_dialog_can_be_cancelled_by_mouse(driver):
    driver.patient = False
    heard = []
    driver.app.open(dialog := Waiting(driver.app, "Counting", endless, heard.append))
    driver.until(lambda: "Cancel" in driver.labels())
    driver.press("Cancel")
    driver.until(lambda: driver.scene is not dialog)
    assert not heard and not driver.app.notice


def test_the_latest_question_is_answered_and_those_dropped_meanwhile_are_skipped(jobs):
    worked = []
    latest = Latest(jobs)

    def ask(number, way=latest.ask):
        return way(number, lambda _: worked.append(number) or number * 10)

    assert [ask(1), ask(2), ask(3)] == [None] * 3
    hear(jobs)
    assert (ask(3), ask(3, latest.exactly)) == (10, None)
    hear(jobs)
    assert (ask(3, latest.exactly), worked) == (30, [1, 3])


def test_work_on_a_thread_gives_way_while_the_loop_takes_a_turn(jobs, monkeypatch):
    monkeypatch.setattr("game.client.jobs.LONGEST_PAUSE", 60)
    began = threading.Event()
    with jobs.turn():
        jobs.start(lambda _: began.set())
        assert not began.wait(0.05)
    assert began.wait(30)
