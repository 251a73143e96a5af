"""A host and its guests in one process, on loopback."""

import contextlib
import time
from dataclasses import replace

from game.bots.players import make_bot
from game.files.scenarios import load_scenario
from game.remote import messages as m
from game.remote.guest import Guest
from game.remote.hosting import host_battle
from game.remote.invitation import LOOPBACK, Address

PATIENCE = 30  # seconds, which only a failing test waits for


def short(scenario="skirmish", rules=None, rounds=2):
    setup = load_scenario(scenario, rules)
    return replace(setup, mission=setup.mission.model_copy(update={"rounds": rounds}))


class Gathering(contextlib.ExitStack):
    def __init__(self):
        super().__init__()
        self.guests = []
        self.refusals = []
        self.bot = make_bot("random", 1)

    def enter(self, way_in, name, **options):
        guest = Guest(way_in, name, **options)
        guest.on_refusal = self.refusals.append
        self.callback(guest.close)
        self.guests.append(guest)
        self.until(lambda: guest.connected or guest.fault)
        return guest

    def open(self, setup=None, **options):
        """Returns the host's own player."""
        self.server = host_battle(setup or short(), Address(LOOPBACK), **options)
        return self.enter(self.server, "Ann")

    def join(self, name="Bob", **options):
        return self.enter(self.server.invitation, name, **options)

    def start(self):
        self.until(lambda: not self.guests[0].missing)
        self.guests[0].send(m.Signal(kind="start"))
        self.settle()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"it never happened: {[each.fault for each in self.guests]}"
            if not any([guest.poll() for guest in self.guests]):  # noqa: C419 - every guest must be polled
                time.sleep(0.001)
            for guest in self.guests:
                if guest.match:
                    guest.match.catch_up()

    @property
    def real(self):
        """The host's match."""
        return self.server.host.authority.match

    @property
    def here(self):
        return [guest for guest in self.guests if guest.connected]

    def settle(self):
        """Until everyone has heard all, and somebody must decide or the battle is over."""

        def settled():
            heard = all(guest.match and guest.match.version == self.real.version for guest in self.here)
            return heard and (self.decider or all(guest.over for guest in self.here))

        self.until(settled)

    @property
    def decider(self):
        return next((guest for guest in self.here if guest.match and guest.match.person_to_decide is not None), None)

    def give(self, guest, order):
        version = guest.match.version
        guest.match.submit(guest.me.side, version, order)
        self.until(lambda: guest.match.version != version)
        self.settle()

    def play(self, orders=500):
        for _ in range(orders):
            if guest := self.decider:
                self.give(guest, self.bot.choose(guest.match.battle))

    def play_until(self, condition):
        for _ in range(500):
            if condition():
                return
            self.play(1)
        raise AssertionError("it never happened")

    def refused(self, guest, message):
        """Why the host refuses a message, which must change nothing."""
        self.refusals.clear()
        version = self.server.host.authority and self.real.version
        guest.send(message)
        self.until(lambda: self.refusals)
        assert version == (self.server.host.authority and self.real.version)
        return self.refusals[0]
