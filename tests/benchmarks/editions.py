"""The figures in docs/mechastellar-ver10.md: python -m tests.benchmarks.editions [PART...] [--battles N]"""

import argparse
from dataclasses import replace
from pathlib import Path

from game.bots.players import play_out, seat
from game.bots.quick import Quick
from game.engine.battle import Battle
from game.files.catalog import load_rules
from game.files.document import Document
from game.files.scenarios import load_scenario, read_scenario
from game.lab.batch import Batch, Pairing
from game.lab.odds import odds
from game.lab.tally import interval

EDITIONS = ("mechastellar-d20", "mechastellar-ver9", "mechastellar-ver10")
GAPS = (0, 2, 4, 6, 8, 10)


def suit(performance):
    weapons = ["machine-gun", "heat-hawk"]
    return {"name": "Suit", "frame": 2, "performance": performance, "role": "versatile", "weapons": weapons}


def design(ruleset, performance):
    return ruleset.designing.design_schema.model_validate(suit(performance), context=ruleset.rules)


def exchange(ruleset, gap):
    """One activation's machine gun fire in the open, on the bare dice: the old suit's odds, and the new suit's."""
    old, new = design(ruleset, 0), design(ruleset, gap)
    shots = ruleset.designing.derive(old).stats["ap"]
    return [odds(ruleset, *pair, "machine-gun", shots).undefended for pair in ((old, new), (new, old))]


def meeting(ruleset, forces, table="crossroads", rounds=12):
    return read_scenario(Document({"map": table, "rounds": rounds, "forces": forces}, Path("trial")), ruleset)


def cross_era(ruleset, gap):
    """Four new suits, and as many old ones as the same points buy."""
    forces = [{"units": [{"unit": suit(p), "count": n}]} for p, n in ((0, 4 + gap // 2), (gap, 4))]
    setup = meeting(ruleset, forces)
    assert ruleset.designing.points(setup.forces[0]) == ruleset.designing.points(setup.forces[1])
    return setup


def outcomes(setup, args, bots=("quick", "quick")):
    pairings = [Pairing(seed, bots, swap_zones=bool(seed % 2)) for seed in range(args.battles)]
    return list(Batch([setup], args.jobs).run(pairings))


def share(wins, battles):
    low, high = interval(wins, battles)
    return f"{wins / battles:.0%} ({low * 100:.0f} to {high * 100:.0f})"


def damage(ruleset, args):
    pairs = [exchange(ruleset, gap) for gap in GAPS]
    yield "chance to do damage", [f"{sum(p for amount, p in old.damage if amount):.0%}" for old, _ in pairs]
    yield "damage dealt for 100 taken", [f"{100 * old.mean_damage / new.mean_damage:.0f}" for old, new in pairs]


def wins(ruleset, args):
    won = [sum(o.winner == 0 for o in outcomes(cross_era(ruleset, gap), args)) for gap in GAPS]
    yield "old suits win", [share(count, args.battles) for count in won]


def mirror(ruleset, args):
    """Fought to the end, so that the round limit hides nothing."""
    setup = load_scenario("skirmish", ruleset)
    played = outcomes(replace(setup, mission=setup.mission.model_copy(update={"rounds": 30})), args)
    yield "rounds in a mirror pairing", [f"{sum(o.rounds for o in played) / len(played):.1f}"]


def bots(ruleset, args):
    setup, seats = load_scenario("skirmish", ruleset), (("quick", "random"), ("random", "quick"))
    won = sum(o.winner == side for side in (0, 1) for o in outcomes(setup, args, seats[side]))
    yield "quick beats random", [share(won, 2 * args.battles)]


def squad(**change):
    plain = {"name": "Suit", "performance": 3, "pilot": 1, "role": "versatile", "weapons": ["beam-rifle", "beam-saber"]}
    return {"units": [{"unit": plain | {"frame": frame} | change} for frame in (2, 2, 3, 3)]}


def balance(ruleset, args):
    """Each role and class against Versatile mobile suits, and a melee force against a shooting one."""
    trials = {role: [squad(role=role), squad()] for role in ("battler", "gunner", "hi-mobility")}
    trials |= {kind: [squad(**{"class": kind}), squad()] for kind in ("super-robot", "kaiju")}
    trials["blade-pack against gun-line"] = ["blade-pack", "gun-line"]
    for name, forces in trials.items() if hasattr(ruleset.rules, "classes") else ():
        won = sum(o.winner == 0 for o in outcomes(meeting(ruleset, forces), args))
        yield f"{name} wins", [share(won, args.battles)]


class Habit(Quick):
    """`quick`, but with a standing order for Momentum: Always, or Never."""

    def __init__(self, seed, spends):
        super().__init__(seed)
        self.role = "yes" if spends else "no"

    def choose(self, battle):
        if battle.decision.topic != "momentum":
            return super().choose(battle)
        return next(option.order for option in battle.options if option.role == self.role)


def momentum(ruleset, args):
    setup = load_scenario("skirmish", ruleset)
    for spends in (False, True) if hasattr(ruleset.rules, "momentum") else ():
        won = 0
        for seed in range(2 * args.battles):
            players, side = seat(["quick", "quick"], seed), seed % 2
            players = [bot if each == side else Habit(seed, spends) for each, bot in enumerate(players)]
            won += play_out(Battle(replace(setup, seed=seed)), players).result.winner == side
        yield (
            f"quick beats {'spending at every chance' if spends else 'never spending'}",
            [share(won, 2 * args.battles)],
        )


def main():
    parts = {part.__name__: part for part in (damage, wins, mirror, bots, balance, momentum)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--battles", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--rules", action="append", help="an edition or a rules file; all three by default")
    args = parser.parse_args()
    if odd := set(args.parts) - set(parts):
        parser.error(f"there is no part called {odd.pop()}")
    print(f"Rows of six are for Performance gaps of {', '.join(map(str, GAPS))}.")
    for name in args.parts or parts:
        for ruleset in map(load_rules, args.rules or EDITIONS):
            for title, cells in parts[name](ruleset, args):
                print(f"{title} | {ruleset.rules.name} | {' | '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
