"""Fit the weights again: `python -m game.lab.fitting [RULES...]`. With no names it fits every shipped family."""

import json
import sys
from statistics import median

from game.bots.chances import ANY_RULES, WEIGHTS_FILE, Signs, fitted
from game.bots.ground import SIGN_NAMES
from game.files.catalog import load_rules
from game.files.folders import write_atomically
from game.lab.fitting.models import Played, fit
from game.lab.fitting.samples import FITTED_ON, FITTING_SEED, battles

USUAL_BATTLES = 512


def store(families: dict[str, dict[str, dict[str, float]]]) -> None:
    """Write these families' weights beside the others'. Any other family gets the middle of them all."""
    known = {family: models for family, models in (fitted() | families).items() if family != ANY_RULES}
    middle = {
        model: {sign: round(median(models[model][sign] for models in known.values()), 3) for sign in signs}
        for model, signs in (("chances", Signs._fields), ("ground", SIGN_NAMES))
    }
    write_atomically(WEIGHTS_FILE, json.dumps(known | {ANY_RULES: middle}, indent=1) + "\n")


def main(names: list[str]) -> None:
    """The file is written after each family, so that a run which is stopped loses only the last."""
    families = {}
    for name in names or FITTED_ON:
        ruleset = load_rules(name)
        sample = battles(ruleset, FITTED_ON.get(name, USUAL_BATTLES), FITTING_SEED)
        models = families[ruleset.rules.family] = fit([Played(battle.setup, battle.steps) for battle in sample])
        print(f"{ruleset.rules.name}: taking luck away leaves {models['noise']['left']:.0%} of the variance")
        store(families)


if __name__ == "__main__":
    main(sys.argv[1:])
