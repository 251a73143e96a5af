"""Whether the odds shown are the odds that happen: python -m tests.benchmarks.calibration [RULES...] [--battles N]

Bots play each rule system's scenarios, and the figures are read from the steps of their records. An exchange is an
order and the answers to the prompts that it raises. Its shown chance is `destroy` in its first `attack` event, and it
is a kill if that event's target is destroyed or disabled before the exchange ends.
"""

import argparse
import math
import statistics
from collections import defaultdict
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from game.bots.players import play_out, read_seats, seat
from game.engine.battle import Battle
from game.engine.events import Attacked, Destroyed, PutOutOfAction
from game.files.catalog import listing, load_rules
from game.files.scenarios import load_scenario
from game.lab.debrief import debrief, luck
from tests.staging import SYSTEMS

BANDS = 10
ENOUGH = 200  # attacks in a band, for it to be judged
MOST_APART = 0.10
MOST_BELOW = 0.03
SAMPLING_ERROR = 1.96  # standard errors
ROUNDING = 1e-3  # of the figures in a record


class Exchange(NamedTuple):
    shown: float
    killed: bool
    previewed: float | None


def exchanges(battle):
    """Each exchange of a battle that holds an attack."""
    starts = [index for index in range(1, len(battle.steps)) if not battle.at(index - 1).decision.reaction]
    for start, end in zip(starts, [*starts[1:], len(battle.steps)], strict=True):
        events = [event for step in battle.steps[start:end] for event in step.events]
        attack = next((event for event in events if isinstance(event, Attacked)), None)
        if attack:
            fallen = {event.unit for event in events if isinstance(event, Destroyed | PutOutOfAction)}
            odds = battle.at(start - 1).preview(battle.steps[start].order).odds
            yield Exchange(attack.destroy, attack.target in fallen, odds and odds.destroy)


def battles(ruleset, count, bots):
    """Bot battles that take the rule system's scenarios in turn."""
    setups = [load_scenario(name, ruleset) for name in listing("scenario", ruleset)]
    setups = [setup for setup in setups if len(setup.sides) == 2]
    for seed, setup in zip(range(count), cycle(setups)):
        yield play_out(Battle(replace(setup, seed=seed)), seat(bots, seed))


def band_holds(band):
    """Whether kills are near the shown chance, and not below it by more than sampling explains."""
    gap = statistics.fmean(exchange.killed - exchange.shown for exchange in band)
    error = math.sqrt(sum(exchange.shown * (1 - exchange.shown) for exchange in band)) / len(band)
    return abs(gap) <= MOST_APART and gap >= -MOST_BELOW - SAMPLING_ERROR * error


def report_bands(found):
    """Print each band of shown chance, and return whether all that can be judged hold."""
    bands = defaultdict(list)
    for exchange in found:
        bands[min(int(exchange.shown * BANDS), BANDS - 1)].append(exchange)
    verdicts = []
    for number, band in sorted(bands.items()):
        shown = statistics.fmean(exchange.shown for exchange in band)
        killed = statistics.fmean(exchange.killed for exchange in band)
        verdict = "too few"
        if len(band) >= ENOUGH:
            verdicts.append(band_holds(band))
            verdict = "holds" if verdicts[-1] else "MISSED"
        span = f"{number / BANDS:.0%} to {(number + 1) / BANDS:.0%}"
        print(f"  {span:>12}{len(band):>7} attacks  shown {shown:6.1%}  killed {killed:6.1%}  {verdict}")
    if not verdicts:
        print(f"  MISSED: no band has {ENOUGH} attacks, so play more battles")
    return bool(verdicts) and all(verdicts)


def report_previews(found):
    """Print how often the record differs from the preview, and return whether it never does."""
    previewed = [exchange for exchange in found if exchange.previewed is not None]
    differing = sum(abs(exchange.shown - exchange.previewed) > ROUNDING for exchange in previewed)
    print(f"  the record differs from the preview in {differing} of {len(previewed)}  {'MISSED' if differing else ''}")
    return not differing


def report_luck(totals):
    """Print damage dealt against damage expected, and return whether chance explains the gap."""
    gaps = [dealt - expected for dealt, expected in totals]
    error = statistics.stdev(gaps) * math.sqrt(len(gaps))
    dealt = sum(dealt for dealt, _ in totals)
    unbiased = abs(sum(gaps)) <= 3 * error
    verdict = "holds" if unbiased else "MISSED"
    print(f"  luck: {dealt:.0f} damage dealt, {dealt - sum(gaps):.0f} expected, standard error {error:.0f}  {verdict}")
    return unbiased


def calibrate(ruleset, count, bots):
    found = []
    totals = []
    for battle in battles(ruleset, count, bots):
        found += exchanges(battle)
        units = debrief(battle.steps)
        totals += [luck(units, side) for side in range(len(battle.setup.forces))]
    print(f"{ruleset.rules.name}: {count} battles, {' against '.join(bots)}")
    return all([report_bands(found), report_previews(found), report_luck(totals)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=SYSTEMS, help="every rule system by default")
    parser.add_argument("--battles", type=int, default=400)
    parser.add_argument("--bots", type=read_seats, default="quick")
    args = parser.parse_args()
    held = [calibrate(load_rules(name), args.battles, args.bots) for name in args.rules]
    raise SystemExit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
