"""The editor's survey dialog."""

import errno

from game.client import destinations as to
from game.client.editor import findings
from game.files.catalog import find


def opened(driver, battles):
    driver.app.go(to.Editor(find("map", "crossroads"))).survey_battles = battles
    driver.step()
    driver.press("Survey")
    return driver.scene


def test_the_ticked_cases_are_played_and_a_second_survey_keeps_the_first_report(driver):
    dialog = opened(driver, 2)
    driver.press("Wipe-out", "Shooting", "Run the survey")
    first = dialog.findings
    assert [row.name for row in first.rows] == ["objectives, mixed forces", "objectives, melee forces", "the whole"]
    driver.press("Objectives")
    assert "Survey again" not in driver.labels()
    driver.press("Wipe-out", "A pair of mine", "Force 2", "Aces", "Bots", "Normal bot", "Survey again")
    assert [row.name for row in dialog.findings.rows] == ["wipe-out, Patrol against Aces"]
    assert (
        "played by quick bots" in dialog.findings.basics.report.read_text()
        and "melee forces" in first.basics.report.read_text()
    )


def test_the_verdict_is_shown_though_the_report_cannot_be_written(driver, monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(findings, "write_report", full)
    dialog = opened(driver, 2)
    driver.press("Run the survey")
    assert "bot results" in dialog.findings.basics.words and "No space left" in dialog.findings.basics.notes[-1]
    assert "Open the report" not in driver.labels()
