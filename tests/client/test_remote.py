"""Hosting and joining by mouse. The other end is a guest in this process, on loopback."""

import time

import pygame
import pytest

from game.client.remote.play import RemoteScreen
from game.engine.orders import Concede
from game.remote import messages as m
from game.remote.invitation import LOOPBACK, Invitation
from tests.remote.gathering import PATIENCE, Gathering, short


@pytest.fixture
def table(driver, monkeypatch):
    monkeypatch.setattr("game.client.remote.entering.own_addresses", lambda: [LOOPBACK])
    with Gathering() as gathering:
        yield gathering
        for scene in driver.app.scenes[1:]:
            scene.closed()


def until(driver, table, condition):
    deadline = time.monotonic() + PATIENCE

    def stepped():
        assert time.monotonic() < deadline, driver.labels()
        driver.app.step(0.01)
        return condition()

    table.until(stepped)
    driver.step()


def at_the_table(driver, table):
    until(driver, table, lambda: isinstance(driver.scene, RemoteScreen) and driver.scene.ready)
    return driver.scene


def test_hosting_stopping_and_hosting_again(driver, table, tmp_path):
    driver.press("Host")
    driver.scene.setup = short()
    driver.press("Invite players", "Host")
    until(driver, table, lambda: "Copy invitation" in driver.labels())
    assert "Start the battle" not in driver.labels()
    driver.press("Copy invitation")
    bob = table.enter(Invitation.read(pygame.scrap.get_text()), "Bob", folder=tmp_path)
    until(driver, table, lambda: "Start the battle" in driver.labels())
    driver.press("Start the battle")
    screen = at_the_table(driver, table)

    pings = []
    bob.on_ping = pings.append
    driver.key(pygame.K_ESCAPE)  # the briefing
    driver.press("Ping")
    driver.click(driver.ground(20, 4))
    driver.key(pygame.K_SLASH)
    driver.type("Look here")
    until(driver, table, lambda: bob.chat and bob.chat[-1].text == "Look here" and screen.pings.shown)
    assert pings[0].at[:2] == pytest.approx((20, 4), abs=0.3)

    driver.press("Menu", "Leave the battle", "Stop hosting")
    until(driver, table, lambda: not bob.connected and "Continue" in driver.labels())
    driver.press("Continue", "Host")
    screen = at_the_table(driver, table)
    until(driver, table, lambda: bob.connected)
    bob.match.submit(1, bob.match.version, Concede(side=1))
    until(driver, table, lambda: screen.company.verdict)
    assert screen.company.verdict[0].startswith("Verified")


def test_joining_playing_and_agreeing_to_an_undo(driver, table):
    ann = table.open()
    driver.press("Join")
    pygame.scrap.put_text("Something else")
    driver.press("Paste")
    assert "not a whole invitation" in driver.app.notice
    pygame.scrap.put_text(f"Come and play: {ann.invitation}\n")
    driver.press("Paste", "Join")
    until(driver, table, lambda: not ann.missing)
    ann.send(m.Signal(kind="start"))
    screen = at_the_table(driver, table)
    until(driver, table, lambda: ann.match)
    ann.match.deploy_automatically()
    until(driver, table, lambda: "Auto-deploy Orange" in driver.labels())
    assert "Auto-deploy both" not in driver.labels()

    driver.press("Hint", "Do it")
    until(driver, table, lambda: any(step.side == 1 for step in screen.battle.steps) and screen.match.person_to_decide)
    ann.send(m.Ask(version=table.real.version, wish="undo"))
    until(driver, table, lambda: "Agree" in driver.labels())
    driver.press("Agree")
    until(driver, table, lambda: not any(step.side == 1 for step in screen.battle.steps))
    assert screen.battle.state == table.real.battle.state
