"""Printing unit cards, from the hangar or the force builder."""

from pathlib import Path

from game.client.app import App
from game.client.widgets.exporting import export
from game.engine.ruleset import Ruleset
from game.engine.schemas import Force
from game.files.folders import write_atomically
from game.lab.cards import unit_cards


def print_cards(app: App, ruleset: Ruleset, force: Force) -> None:
    def write(path: Path, _: object) -> None:
        write_atomically(path, unit_cards(ruleset, force))

    export(app, f"{force.name} cards", ".html", write)
