"""Fit `ace` again: `python -m game.lab.training RULES [--generations N] [--seed S] [--start FAMILY]`."""

from itertools import islice
from typing import Annotated

import typer

from game.bots.ace.networks import file_of, fitted, packed
from game.files.catalog import load_rules
from game.files.folders import write_atomically
from game.lab.training.schooling import generations
from game.schema import InputError, unknown

GUESSES = "guesses"


def main(
    rules: str,
    count: Annotated[int, typer.Option("--generations", min=1, help="Each is about 170 battles.")] = 50,
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives other maps, forces and dice.")] = 1,
    start: Annotated[str, typer.Option(help=f"Begin from another family's networks, or from '{GUESSES}'.")] = "",
) -> None:
    """Fit the networks of one family of rules, and store them after each generation."""
    try:
        ruleset = load_rules(rules)
    except InputError as error:
        raise typer.BadParameter(str(error)) from error
    family = ruleset.rules.family
    starts = [GUESSES, *sorted(path.stem for path in file_of(family).parent.glob("*.npz"))]
    if start and start not in starts:
        raise typer.BadParameter(unknown("start", start, starts))
    for number, generation in enumerate(islice(generations(ruleset, fitted(start or family), seed), count), start=1):
        write_atomically(file_of(family), packed(generation.networks))
        wins = [lesson.won for lesson in generation.lessons if lesson.opponent == "quick"]
        print(f"Generation {number}: while it explored, ace won {sum(wins)} of {len(wins)} against quick", flush=True)


if __name__ == "__main__":
    typer.run(main)
