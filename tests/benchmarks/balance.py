"""Is any d20 weapon or item plainly best or useless? python -m tests.benchmarks.balance [BATTLES [ID...]]

Two Frame 2 and two Frame 3 suits spend four slots on the weapon, or on a bazooka and the item, and fill the rest of
the four with reinforced exoskeleton. They meet the same suits with bazookas and exoskeleton, at equal points.
"""

import sys
from dataclasses import replace

from tests.benchmarks.measure import show  # isort: skip

from game.engine.schemas import Entry, Force
from game.files.catalog import load_map
from game.files.scenarios import load_scenario
from game.lab.batch import Batch, Pairing

FILLER = "reinforced-exoskeleton"


def force(ruleset, weapons, equipment=()):
    rules = ruleset.rules
    spare = 4 - sum(rules.weapons[key].slots for key in weapons) - sum(rules.equipment[key].size for key in equipment)
    role = "battler" if rules.weapons[weapons[0]].melee else "versatile"
    design = {
        "name": "Suit",
        "performance": 3,
        "pilot": 1,
        "role": role,
        "weapons": weapons,
        "equipment": [*equipment, *[FILLER] * spare],
    }
    return Force(
        "Trial",
        tuple(Entry(ruleset.designing.design_schema.model_validate(design | {"frame": f})) for f in (2, 2, 3, 3)),
    )


if __name__ == "__main__":
    battles, base = int(sys.argv[1]) if sys.argv[1:] else 100, load_scenario("skirmish")
    ruleset, rules = base.ruleset, base.ruleset.rules
    trials = {key: force(ruleset, [key]) for key in rules.weapons if key not in ("fists", "bazooka")}
    trials |= {
        key: force(ruleset, ["bazooka"], [key]) for key in rules.equipment if key not in (FILLER, "low-production-cost")
    }
    trials = {key: trial for key, trial in trials.items() if key in (sys.argv[2:] or trials)}
    wins = {key: [] for key in trials}
    for name in ("crossroads", "broken-field"):
        table, standard = load_map(name), force(ruleset, ["bazooka"])
        setups = [replace(base, table=table, forces=(trial, standard)) for trial in trials.values()]
        pairings = [
            Pairing(n, ("quick", "quick"), index, None, bool(n % 2))
            for index in range(len(setups))
            for n in range(battles)
        ]
        winners = [outcome.winner for outcome in Batch(setups).run(pairings)]
        for index, key in enumerate(trials):
            ours = winners[index * battles : (index + 1) * battles]
            wins[key].append(100 * ours.count(0) / max(battles - ours.count(None), 1))
    for key, (town, field) in wins.items():
        show(f"{key}: {town:.0f}% in town, {field:.0f}% in the open", (town + field) / 2, "%")
