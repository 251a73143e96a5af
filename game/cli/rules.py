"""The `rules` command."""

from typing import Annotated

import typer

from game.cli.common import chosen_rules, say


def rules(system: Annotated[str | None, typer.Argument(help="A rule system's name or path.")] = None) -> None:
    """Print every ruling of a rule system, and whose it is, as Markdown."""
    from game.engine.reference import page
    from game.files.catalog import load_rules

    say(page(chosen_rules(system) or load_rules()).rstrip())
