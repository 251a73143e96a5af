"""Setting up a battle: rules, map, sides, players, mission, rounds and seed."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.jobs import Progress
from game.client.rating import forecaster
from game.client.scene import Scene
from game.client.scenes.choices import choices, rules_choices
from game.client.scenes.map_picker import RANDOM, MapPicker, random_layout
from game.client.scenes.side_rows import SideRows
from game.client.scenes.still import Still
from game.client.ui import Ui
from game.client.view import story_marks
from game.client.view.table_view import picture
from game.client.view.zones import ground_of
from game.client.widgets import controls
from game.client.widgets.controls import BAR_HEIGHT
from game.client.widgets.dialogs import drop_box, field
from game.client.widgets.form import Form
from game.client.widgets.waiting import go_when_ready, in_background
from game.engine.battle import Battle
from game.engine.options import Choice
from game.engine.schemas import MISSIONS
from game.engine.setup import Setup
from game.engine.standings import aim_of
from game.engine.story.showing import grounds
from game.engine.story.wording import goals_in_brief
from game.files.catalog import DEFAULT_RULES, find, load_map, load_rules
from game.files.scenarios import fresh_seed, load_force, load_scenario, mission_fault, undeployed, with_enough_zones
from game.match.seating import Seating, usual_seats
from game.schema import InputError
from game.table.table import Table

VICTORIES = tuple(Choice(key, key.replace("-", " ").capitalize(), text) for key, text in MISSIONS.items())


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def preview(setup: Setup, size: tuple[int, int], progress: Progress) -> pygame.Surface:
    layers = [ground_of(setup, True, setup.mission.victory == "objectives")]
    layers += [story_marks.layer(grounds(setup), setup.table)] if setup.mission.story else []
    return picture(setup.table, size, layers=layers, margin=0.96, progress=progress)


class SetupScreen(Scene):
    """Starts from the usual scenario of some rules, which are named or are a path."""

    title = "New battle"
    start_label = "Start the battle"
    local = True  # elsewhere, players give their own names and draw the seed together

    def __init__(self, app: App, rules: str = DEFAULT_RULES) -> None:
        super().__init__(app)
        self.systems = rules_choices()
        self.seating = Seating.noted({"seats": list(app.settings.players)}, len(app.settings.players))
        self.seed = fresh_seed()
        self.automatic = False
        self.preview = Still(app.jobs)
        self.use_rules(rules)
        self.side_rows = SideRows(app, self)
        self.forecaster = forecaster.Forecaster(app, self.setup, partial(setattr, self, "setup"))

    def use_rules(self, key: str) -> None:
        ruleset = load_rules(key)
        self._take(load_scenario(None, ruleset))
        self.rules = key
        self.scenarios = choices("scenario", ruleset)
        self.forces = choices("force", ruleset)
        self.maps = choices("map")

    def use_scenario(self, key: str) -> None:
        self._take(load_scenario(key, self.setup.ruleset))

    def _take(self, setup: Setup) -> None:
        self._map = setup.table  # as it was chosen, without any zones that more sides have needed since
        self.setup = setup
        self.altered = False
        self.seating = self.seating.resized(setup.sides)
        if setup.bots:
            self.seating = self.seating._replace(seats=usual_seats(setup))

    def use_sides(self, setup: Setup) -> None:
        """Take a set-up whose sides or teams have changed."""
        self.setup = with_enough_zones(replace(setup, table=self._map))
        self.altered = True

    def use_map(self, key: str) -> None:
        rules = self.setup.ruleset.rules.table
        if key == RANDOM:
            table = Table(random_layout(self.setup.table, len(self.setup.sides)), rules)
        else:
            table = load_map(key, rules)
        self._map = table
        forces = tuple(map(undeployed, self.setup.forces))
        self.use_sides(replace(self.setup, forces=forces, mission=self.setup.mission.without_its_story()))

    def _pick_a_map(self) -> None:
        table = self.setup.table
        self.app.open(MapPicker(self.app, self.maps, table.name, table.rules, in_background(self.app, self.use_map)))

    def use_force(self, side: int, key: str) -> None:
        _, force = load_force(key, self.setup.ruleset)
        forces = list(self.setup.forces)
        forces[side] = undeployed(force)
        self.setup = replace(self.setup, forces=tuple(forces))
        self.altered = True

    def _change_victory(self, key: str) -> None:
        """A story that is won by its goals goes with them."""
        if self.setup.mission.victory == "goals" and key != "goals":
            self.setup = replace(self.setup, mission=self.setup.mission.without_its_story())
            self.altered = True
        self._change_mission("victory", key)

    def _edit_the_mission(self) -> None:
        """The chosen scenario if it has a story, and otherwise a new one on the chosen map."""
        key = next((choice.key for choice in self.scenarios if choice.label == self.setup.name), "")
        setup = self.setup
        path = find("scenario", key, setup.ruleset) if key and setup.mission.story else None
        go_when_ready(self.app, partial(to.Missions, path, setup.table.layout))

    def shown(self) -> None:
        self.scenarios = choices("scenario", self.setup.ruleset)  # the mission editor may have added one

    def _change_mission(self, key: str, value: Any) -> None:
        self.setup = replace(self.setup, mission=self.setup.mission.model_copy(update={key: value}))

    def _type_seed(self, text: str) -> None:
        if not re.fullmatch(r"-?\d{1,15}", text):
            raise InputError("The seed is a whole number, such as 7")
        self.seed = int(text)

    def start(self) -> None:
        seats = self.seating.seats
        names = self.seating.names_noted

        def battle() -> to.Play:
            return to.Play(Battle(replace(self.setup, seed=self.seed)), seats, names, self.automatic)

        def started() -> None:
            self.close()
            if seats != self.app.settings.players and not self.setup.bots:
                self.app.configure(players=seats)

        go_when_ready(self.app, battle, started)

    def tick(self, seconds: float) -> bool:
        return self.forecaster.tick(seconds)

    # Drawing

    def draw(self, ui: Ui) -> None:
        left = FRect(0, BAR_HEIGHT, 400, ui.rect.height - BAR_HEIGHT)
        setup = self.setup  # a job may be about to replace it
        height = self.side_rows.height(setup)
        frame = FRect(left.right, BAR_HEIGHT, ui.rect.width - left.right, left.height - height - forecaster.HEIGHT - 28)
        fault = mission_fault(setup.table, setup.mission) or _sentence(setup.fault)
        ui.fill(ui.rect, theme.BACKDROP)
        ui.panel(left)
        form = Form(self.app, 20, 52, 360)
        self._draw_game(form)
        self._draw_changes(form, fault)
        start = None if fault else self.start
        ui.button(FRect(20, left.bottom - 66, 360, 48), self.start_label, start, "primary", size=16)
        subject = (setup.table, setup.mission.victory, setup.mission.story, setup.lineup.teams)
        self.preview.draw(ui, frame, subject, partial(preview, setup))
        strip = FRect(frame.x + 16, frame.bottom + 4, frame.width - 32, height)
        self.side_rows.draw(ui, strip, setup)
        self.forecaster.draw(ui, FRect(strip.x, strip.bottom + 8, strip.width, forecaster.HEIGHT), setup, fault)
        edit = ("Mission editor", self._edit_the_mission, "Set up goals, reinforcements and a story of your own")
        controls.top_bar(ui, self.title, "", [edit, ("Back", self.close, "")])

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
        victories = [choice for choice in VICTORIES if choice.key != "goals" or mission.victory == "goals"]
        form.select("Mission", victories, mission.victory, self._change_victory)
        form.note(
            fault or goals_in_brief(self.setup) or aim_of(mission, self.setup.lineup),
            theme.RED if fault else theme.MUTED,
        )
        change_rounds = partial(self._change_mission, "rounds")
        controls.stepper(form.ui, form.row("Rounds"), "Rounds", mission.rounds, 1, 500, change_rounds)
        if self.local:
            hint = "The same seed and the same orders give the same dice."
            field(self.app, form.row("Seed"), "Seed", str(self.seed), self._type_seed, hint)
        flip = partial(setattr, self, "automatic", not self.automatic)
        controls.switch(form.ui, form.row(), "Deploy automatically", self.automatic, flip)
        if self.setup.ruleset.breaks_terrain:
            breaks = bool(mission.breakable_terrain)
            flip_breaking = partial(self._change_mission, "breakable_terrain", not breaks or None)
            controls.switch(form.ui, form.row(), "Terrain breaks", breaks, flip_breaking, "a house rule")
