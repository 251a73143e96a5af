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
from game.client.scene import Scene
from game.client.scenes.choices import choices, rules_choices
from game.client.view.furniture import furniture
from game.client.view.table_view import picture
from game.client.widgets import controls
from game.client.widgets.dialogs import field, select
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui, columns
from game.engine.battle import Battle
from game.engine.components import SIDES
from game.engine.orders import Choice
from game.engine.setup import MISSIONS, Setup
from game.files.catalog import DEFAULT_RULES, load_map, load_rules
from game.files.scenarios import fresh_seed, load_force, load_scenario, mission_fault, undeployed
from game.lab import generator
from game.schema import InputError
from game.table.table import Table

PLAYERS = (
    Choice(PERSON, "A person"),
    Choice("veteran", "Veteran bot", "looks ahead to your reply"),
    Choice("quick", "Quick bot", "plays sensibly"),
    Choice("cautious", "Quick bot, cautious"),
    Choice("aggressive", "Quick bot, aggressive"),
    Choice("random", "Random bot", "any legal order"),
)
VICTORIES = tuple(Choice(key, key.replace("-", " ").capitalize(), text) for key, text in MISSIONS.items())
RANDOM = "?"


class SetupScreen(Scene):
    def __init__(self, app: App, rules: str = DEFAULT_RULES) -> None:
        super().__init__(app)
        self.systems, self.automatic = rules_choices(), False
        self.seats = [name if name in (PERSON, *NAMES) else PERSON for name in app.settings.players]
        self.seed = fresh_seed()
        self._preview: tuple[Setup, pygame.Surface] | None = None
        self.use_rules(rules)

    def use_rules(self, key: str) -> None:
        ruleset = load_rules(key)
        self.setup, self.rules, self.altered = load_scenario(None, ruleset), key, False
        self.scenarios, self.forces = choices("scenario", ruleset), choices("force", ruleset)
        self.maps = [Choice(RANDOM, "Random map", "a new one each time you pick it"), *choices("map")]

    def use_scenario(self, key: str) -> None:
        self.setup, self.altered = load_scenario(key, self.setup.ruleset), False

    def use_map(self, key: str) -> None:
        rules, seed = self.setup.ruleset.rules.table, fresh_seed()
        styles = ("asteroids",) if self.setup.table.space else ("city", "wilderness", "ruins")
        table = (
            Table(generator.generate(rules, styles[seed % len(styles)], seed), rules)
            if key == RANDOM
            else load_map(key, rules)
        )
        blue, orange = map(undeployed, self.setup.forces)
        self.setup, self.altered = replace(self.setup, table=table, forces=(blue, orange)), True

    def use_force(self, side: int, key: str) -> None:
        force, (blue, orange) = undeployed(load_force(key, self.setup.ruleset)[1]), self.setup.forces
        self.setup = replace(self.setup, forces=(blue, force) if side else (force, orange))
        self.altered = True

    def _mission(self, key: str, value: Any) -> None:
        self.setup = replace(self.setup, mission=self.setup.mission.model_copy(update={key: value}))

    def _type_seed(self, text: str) -> None:
        if not re.fullmatch(r"-?\d{1,15}", text):
            raise InputError("The seed is a whole number, such as 7")
        self.seed = int(text)

    def start(self) -> None:
        seats = tuple(self.seats)
        battle = Battle(replace(self.setup, seed=self.seed))
        self.app.go(to.Play(battle, seats, deploy_automatically=self.automatic))
        self.close()
        if seats != self.app.settings.players:
            self.app.configure(players=seats)

    def _side(self, ui: Ui, rect: FRect, side: int) -> None:
        force, ruleset = self.setup.forces[side], self.setup.ruleset
        ui.box(rect, theme.PANEL, 10)
        ui.emblem(side, rect.x + 22, rect.y + 24, 15)
        ui.text(
            f"{SIDES[side]} · {self.setup.zone(side).name}",
            rect.x + 38,
            rect.y + 24,
            16,
            theme.SIDE[side],
            True,
            width=rect.width - 140,
        )
        ui.text(f"{ruleset.points(force)} pts", rect.right - 14, rect.y + 25, 14, bold=True, align="right")
        player, listed = columns(FRect(rect.x + 14, rect.y + 46, rect.width - 28, 32), 2)
        select(
            self.app,
            player,
            f"{SIDES[side]}'s player",
            PLAYERS,
            self.seats[side],
            partial(self.seats.__setitem__, side),
        )
        select(self.app, listed, f"{SIDES[side]}'s force", self.forces, force.name, partial(self.use_force, side))
        names = [entry.design.name for entry in force.entries]
        with ui.clipped(FRect(rect.x, rect.y + 84, rect.width, rect.height - 90)):
            text = ", ".join(name + f" ×{names.count(name)}" * (names.count(name) > 1) for name in dict.fromkeys(names))
            ui.paragraph(text, rect.x + 14, rect.y + 86, rect.width - 28, 13, theme.MUTED)

    def draw(self, ui: Ui) -> None:
        setup = self.setup
        ui.fill(ui.rect, theme.BACKDROP)
        ui.panel(left := FRect(0, 48, 400, ui.rect.height - 48))
        form = Form(self.app, 20, 52, 360)
        form.heading("The game")
        select(
            self.app,
            form.row("Rules"),
            "Rules",
            self.systems,
            self.rules if not Path(self.rules).suffix else setup.ruleset.rules.name,
            self.use_rules,
        )
        form.note(setup.ruleset.rules.about)
        select(self.app, form.row("Scenario"), "Scenario", self.scenarios, setup.name, self.use_scenario)
        about = next((choice.detail for choice in self.scenarios if choice.label == setup.name), "")
        form.note("With your own map or forces." if self.altered else about)
        form.heading("Change anything")
        select(self.app, form.row("Map"), "Map", self.maps, setup.table.name, self.use_map)
        form.note(setup.table.layout.about)
        select(
            self.app,
            form.row("Mission"),
            "Mission",
            VICTORIES,
            setup.mission.victory,
            partial(self._mission, "victory"),
        )
        fault = mission_fault(setup.table, setup.mission)
        form.note(fault or MISSIONS[setup.mission.victory], theme.RED if fault else theme.MUTED)
        controls.stepper(
            ui, form.row("Rounds"), "Rounds", setup.mission.rounds, 1, 500, partial(self._mission, "rounds")
        )
        field(
            self.app,
            form.row("Seed"),
            "Seed",
            str(self.seed),
            self._type_seed,
            "The same seed and the same orders give the same dice.",
        )
        controls.switch(
            ui,
            form.row(),
            "Deploy automatically",
            self.automatic,
            partial(setattr, self, "automatic", not self.automatic),
        )
        ui.button(
            FRect(20, left.bottom - 66, 360, 48), "Start the battle", None if fault else self.start, "primary", size=16
        )
        frame = FRect(left.right, 48, ui.rect.width - left.right, ui.rect.height - 220)
        if not self._preview or self._preview[0] is not setup or self._preview[1].size != ui.pixels(frame).size:
            drapes = [furniture(setup.table, True, setup.mission.victory == "objectives")]
            self._preview = (setup, picture(setup.table, ui.pixels(frame).size, drapes=drapes, margin=0.96))
        ui.image(self._preview[1], frame.x, frame.y)
        for side, cell in enumerate(columns(FRect(frame.x + 16, frame.bottom + 4, frame.width - 32, 152), 2, 12)):
            self._side(ui, cell, side)
        controls.top_bar(ui, "New battle", "", [("Back", self.close, "")])
