"""Putting the edited map to use: playing on it, and printing its set-up sheet."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from game.bots.players import PERSON
from game.client import destinations as to
from game.client.app import App
from game.client.editor.draft import Draft
from game.client.ui import Action
from game.client.widgets import dialogs
from game.client.widgets.exporting import export
from game.client.widgets.players import ask_difficulty
from game.client.widgets.waiting import go_when_ready
from game.engine.battle import Battle
from game.files.folders import write_atomically
from game.files.scenarios import fresh_seed, load_scenario
from game.lab.sheet import setup_sheet
from game.table.table import Table


def play(app: App, draft: Draft) -> None:
    sides = len(draft.layout.deployment(draft.rules))

    def battle(opponent: str) -> to.Play:
        table = Table(draft.layout, draft.rules)
        usual = load_scenario(None)
        forces = tuple(islice(cycle(usual.forces), sides))
        setup = replace(usual, table=table, forces=forces, name=table.name, seed=fresh_seed())
        return to.Play(Battle(setup), (PERSON, *[opponent] * (sides - 1)))

    def against(opponent: str) -> Action:
        return partial(go_when_ready, app, partial(battle, opponent))

    alone, together = ("Against a bot", "Two players") if sides == 2 else ("Against bots", f"{sides} players")
    dialogs.menu(app, [(alone, "", partial(ask_difficulty, app, against)), (together, "", against(PERSON))])


def make_a_mission(app: App, draft: Draft) -> None:
    go_when_ready(app, partial(to.Missions, layout=draft.layout))


def export_sheet(app: App, draft: Draft) -> None:
    layout = draft.layout

    def write(path: Path, _: object) -> None:
        write_atomically(path, setup_sheet(Table(layout, draft.rules)))

    export(app, f"{layout.name} sheet", ".html", write)
