"""Setting up a battle: rules, map, forces, players, mission, rounds and seed."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.bots.players import NAMES, PERSON
from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.jobs import Progress
from game.client.rating import forecaster
from game.client.scene import Scene
from game.client.scenes.choices import choices, rules_choices
from game.client.scenes.map_picker import RANDOM, MapPicker
from game.client.scenes.still import Still
from game.client.ui import Ui, columns
from game.client.view.table_view import picture
from game.client.view.zones import zones_and_objectives
from game.client.widgets import controls
from game.client.widgets.controls import BAR_HEIGHT
from game.client.widgets.dialogs import drop_box, field, select
from game.client.widgets.form import Form
from game.client.widgets.players import PLAYERS
from game.client.widgets.waiting import go_when_ready, in_background
from game.engine.battle import Battle
from game.engine.components import SIDES
from game.engine.options import Choice
from game.engine.schemas import MISSIONS
from game.engine.setup import Setup
from game.files.catalog import DEFAULT_RULES, load_map, load_rules
from game.files.scenarios import fresh_seed, load_force, load_scenario, mission_fault, undeployed
from game.lab import generator
from game.lab.rating.changes import roll_call
from game.schema import InputError
from game.table.table import Table

VICTORIES = tuple(Choice(key, key.replace("-", " ").capitalize(), text) for key, text in MISSIONS.items())


def _preview(setup: Setup, size: tuple[int, int], progress: Progress) -> pygame.Surface:
    layers = [zones_and_objectives(setup.table, True, setup.mission.victory == "objectives")]
    return picture(setup.table, size, layers=layers, margin=0.96, progress=progress)


class SetupScreen(Scene):
    """Starts from the usual scenario of some rules, which are named or are a path."""

    def __init__(self, app: App, rules: str = DEFAULT_RULES) -> None:
        super().__init__(app)
        self.systems = rules_choices()
        self.seats = [name if name in (PERSON, *NAMES) else PERSON for name in app.settings.players]
        self.seed = fresh_seed()
        self.automatic = False
        self.preview = Still(app.jobs)
        self.use_rules(rules)
        self.forecaster = forecaster.Forecaster(app, self.setup, partial(setattr, self, "setup"))

    def use_rules(self, key: str) -> None:
        ruleset = load_rules(key)
        self.setup = load_scenario(None, ruleset)
        self.rules = key
        self.altered = False
        self.scenarios = choices("scenario", ruleset)
        self.forces = choices("force", ruleset)
        self.maps = choices("map")

    def use_scenario(self, key: str) -> None:
        self.setup = load_scenario(key, self.setup.ruleset)
        self.altered = False

    def use_map(self, key: str) -> None:
        rules = self.setup.ruleset.rules.table
        if key == RANDOM:
            seed = fresh_seed()
            styles = ("asteroids",) if self.setup.table.space else ("city", "wilderness", "ruins")
            table = Table(generator.generate(rules, styles[seed % len(styles)], seed), rules)
        else:
            table = load_map(key, rules)
        self.setup = replace(self.setup, table=table, forces=tuple(map(undeployed, self.setup.forces)))
        self.altered = True

    def _pick_a_map(self) -> None:
        table = self.setup.table
        self.app.open(MapPicker(self.app, self.maps, table.name, table.rules, in_background(self.app, self.use_map)))

    def use_force(self, side: int, key: str) -> None:
        _, force = load_force(key, self.setup.ruleset)
        forces = list(self.setup.forces)
        forces[side] = undeployed(force)
        self.setup = replace(self.setup, forces=tuple(forces))
        self.altered = True

    def _change_mission(self, key: str, value: Any) -> None:
        self.setup = replace(self.setup, mission=self.setup.mission.model_copy(update={key: value}))

    def _type_seed(self, text: str) -> None:
        if not re.fullmatch(r"-?\d{1,15}", text):
            raise InputError("The seed is a whole number, such as 7")
        self.seed = int(text)

    def start(self) -> None:
        seats = tuple(self.seats)

        def battle() -> to.Play:
            return to.Play(Battle(replace(self.setup, seed=self.seed)), seats, deploy_automatically=self.automatic)

        def started() -> None:
            self.close()
            if seats != self.app.settings.players:
                self.app.configure(players=seats)

        go_when_ready(self.app, battle, started)

    def tick(self, seconds: float) -> bool:
        return self.forecaster.tick(seconds)

    # Drawing

    def draw(self, ui: Ui) -> None:
        left = FRect(0, BAR_HEIGHT, 400, ui.rect.height - BAR_HEIGHT)
        frame = FRect(left.right, BAR_HEIGHT, ui.rect.width - left.right, ui.rect.height - 228 - forecaster.HEIGHT)
        fault = mission_fault(self.setup.table, self.setup.mission)
        ui.fill(ui.rect, theme.BACKDROP)
        ui.panel(left)
        form = Form(self.app, 20, 52, 360)
        self._draw_game(form)
        self._draw_changes(form, fault)
        start = None if fault else self.start
        ui.button(FRect(20, left.bottom - 66, 360, 48), "Start the battle", start, "primary", size=16)
        subject = (self.setup.table, self.setup.mission.victory)
        self.preview.draw(ui, frame, subject, partial(_preview, self.setup))
        strip = FRect(frame.x + 16, frame.bottom + 4, frame.width - 32, 152)
        for side, cell in enumerate(columns(strip, len(self.setup.forces), 12)):
            self._draw_side(ui, cell, side)
        self.forecaster.draw(ui, FRect(strip.x, strip.bottom + 8, strip.width, forecaster.HEIGHT), self.setup, fault)
        controls.top_bar(ui, "New battle", "", [("Back", self.close, "")])

    def _draw_game(self, form: Form) -> None:
        rules = self.setup.ruleset.rules
        is_file = bool(Path(self.rules).suffix)
        form.heading("The game")
        form.select(
            "Rules", self.systems, rules.name if is_file else self.rules, in_background(self.app, self.use_rules)
        )
        form.note(rules.about)
        form.select("Scenario", self.scenarios, self.setup.name, in_background(self.app, self.use_scenario))
        about = next((choice.detail for choice in self.scenarios if choice.label == self.setup.name), "")
        form.note("With your own map or forces." if self.altered else about)

    def _draw_changes(self, form: Form, fault: str) -> None:
        table = self.setup.table
        mission = self.setup.mission
        form.heading("Change anything")
        drop_box(form.ui, form.row("Map"), "Map", table.name, self._pick_a_map)
        form.note(table.layout.about)
        form.select("Mission", VICTORIES, mission.victory, partial(self._change_mission, "victory"))
        form.note(fault or MISSIONS[mission.victory], theme.RED if fault else theme.MUTED)
        change_rounds = partial(self._change_mission, "rounds")
        controls.stepper(form.ui, form.row("Rounds"), "Rounds", mission.rounds, 1, 500, change_rounds)
        hint = "The same seed and the same orders give the same dice."
        field(self.app, form.row("Seed"), "Seed", str(self.seed), self._type_seed, hint)
        flip = partial(setattr, self, "automatic", not self.automatic)
        controls.switch(form.ui, form.row(), "Deploy automatically", self.automatic, flip)
        if self.setup.ruleset.breaks_terrain:
            breaks = bool(mission.breakable_terrain)
            flip_breaking = partial(self._change_mission, "breakable_terrain", not breaks or None)
            controls.switch(form.ui, form.row(), "Terrain breaks", breaks, flip_breaking, "a house rule")

    def _draw_side(self, ui: Ui, rect: FRect, side: int) -> None:
        force = self.setup.forces[side]
        name = SIDES[side]
        ui.box(rect, theme.PANEL, 10)
        ui.emblem(side, rect.x + 22, rect.y + 24, 15)
        title = f"{name} · {self.setup.zone(side).name}"
        ui.text(title, rect.x + 38, rect.y + 24, 16, theme.SIDE[side], True, width=rect.width - 140)
        ui.text(
            f"{self.setup.ruleset.designing.points(force)} pts",
            rect.right - 14,
            rect.y + 25,
            14,
            bold=True,
            align="right",
        )
        player_box, force_box = columns(FRect(rect.x + 14, rect.y + 46, rect.width - 28, 32), 2)
        seat = partial(self.seats.__setitem__, side)
        select(self.app, player_box, f"{name}'s player", PLAYERS, self.seats[side], seat)
        muster = in_background(self.app, partial(self.use_force, side))
        select(self.app, force_box, f"{name}'s force", self.forces, force.name, muster)
        with ui.clipped(FRect(rect.x, rect.y + 84, rect.width, rect.height - 90)):
            units = roll_call(entry.design for entry in force.entries)
            ui.paragraph(units, rect.x + 14, rect.y + 86, rect.width - 28, 13, theme.MUTED)
