"""How long an order takes to reach the others: `python -m tests.benchmarks.remote [SCENARIO [RULES]]`.

The host is a real process, with a bot in its seat. A player and a spectator each reach it through a relay that delays
both ways. The time runs from the player's `submit` until the spectator's copy shows the step, less the two delays.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from game.bots.players import make_bot
from game.remote.guest import Guest
from game.remote.invitation import Invitation
from tests.remote.relay import Relay

DELAY = 0.02
MOST_ORDERS = 150


def measure(invitation):
    relay = Relay(invitation, DELAY)
    player, spectator = Guest(relay.invitation), Guest(relay.invitation, watch=True)
    bot = make_bot("quick", 1)
    times = []
    while len(times) < MOST_ORDERS and not player.over:
        assert not player.fault, player.fault
        for guest in (player, spectator):
            guest.poll(0.005)
            if guest.match:
                guest.match.catch_up()
        match = player.match
        if match and spectator.match and match.person_to_decide is not None:
            order = bot.choose(match.battle)
            steps = len(match.battle.steps)
            began = time.perf_counter()
            match.submit(match.person_to_decide, match.version, order)
            while len(spectator.match.battle.steps) <= steps:
                spectator.poll(1)
                spectator.match.catch_up()
            times.append((time.perf_counter() - began - 2 * DELAY) * 1000)
    for each in (player, spectator, relay):
        each.close()
    return sorted(times)


def main(scenario="skirmish", rules=""):
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLINDSIDE_HOME"] = home
        command = [sys.executable, "-c", "from game.cli.main import main; main()", "host", scenario]
        command += ["--listen", "127.0.0.1", "--bot", "quick", *(["--rules", rules] if rules else [])]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as host:
            try:
                times = measure(Invitation.read(host.stdout.readline()))
            finally:
                host.kill()
    figures = f"median {statistics.median(times):.1f}, 95% {times[len(times) * 95 // 100]:.1f}, worst {times[-1]:.1f}"
    print(f"{scenario}: {len(times)} orders; in ms beyond the network's delay, {figures}")


if __name__ == "__main__":
    main(*sys.argv[1:])
