"""Fit `ace` again: `python -m game.lab.training RULES [--generations N] [--seed S] [--afresh]`."""

import json
from itertools import islice
from typing import Annotated

import typer

from game.bots.ace.weights import WEIGHTS_FILE, fitted
from game.files.catalog import load_rules
from game.files.folders import write_atomically
from game.lab.training.schooling import generations
from game.schema import InputError


def main(
    rules: str,
    count: Annotated[int, typer.Option("--generations", min=1, help="Each is 120 battles.")] = 15,
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives other maps, forces and dice.")] = 1,
    afresh: Annotated[bool, typer.Option("--afresh", help="Start from the guesses, not the stored weights.")] = False,
) -> None:
    """Fit the weights of one family of rules, and store them after each generation."""
    try:
        ruleset = load_rules(rules)
    except InputError as error:
        raise typer.BadParameter(str(error)) from error
    family = ruleset.rules.family
    start = {} if afresh else fitted().get(family, {})
    for number, generation in enumerate(islice(generations(ruleset, start, seed), count), start=1):
        write_atomically(WEIGHTS_FILE, json.dumps(fitted() | {family: generation.weights}, indent=1) + "\n")
        print(f"Generation {number}: while it strayed, ace won {generation.wins:.0%} against quick", flush=True)


if __name__ == "__main__":
    typer.run(main)
