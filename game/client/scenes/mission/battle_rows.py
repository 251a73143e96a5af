"""The details of the battle that a story is told in: its name, briefing, map, length and sides."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.client.scenes.map_picker import RANDOM, MapPicker, random_layout
from game.client.scenes.mission.draft import Draft
from game.client.scenes.mission.outline import Outline
from game.client.scenes.mission.rows import Change, text_row
from game.client.ui import columns
from game.client.widgets import controls, dialogs
from game.client.widgets.form import Form
from game.client.widgets.waiting import in_background
from game.engine.options import Choice
from game.engine.schemas import MISSIONS
from game.schema import slug

VICTORIES = [Choice(key, key.replace("-", " ").capitalize(), text) for key, text in MISSIONS.items() if key != "goals"]


class BattleRows:
    def __init__(
        self, form: Form, draft: Draft, change: Change, maps: Sequence[Choice], forces: Sequence[Choice]
    ) -> None:
        self.form = form
        self.draft = draft
        self.data = draft.outline.data
        self.change = change
        self.maps = list(maps)
        self.forces = forces

    def _put(self, key: str, value: Any) -> None:
        self.change(lambda outline: outline.data.update({key: value}))

    def _brief(self, text: str) -> None:
        self.change(lambda outline: outline.tell("briefing", text))

    def _use_map(self, key: str) -> None:
        self._put(
            "map", random_layout(self.draft.table, len(self.data["forces"])).plain(False) if key == RANDOM else key
        )

    def _pick_a_map(self) -> None:
        app, table = self.form.app, self.draft.table
        app.open(MapPicker(app, self.maps, table.name, table.rules, in_background(app, self._use_map)))

    def draw(self) -> None:
        form, data = self.form, self.data
        form.heading("The battle")
        text_row(form, "Name", data.get("name", ""), partial(self._put, "name"))
        text_row(form, "In a line", data.get("about", ""), partial(self._put, "about"), "New battle shows this.")
        briefing = data.get("story", {}).get("briefing", "")
        text_row(form, "Briefing", briefing, self._brief, "The story so far. The goals are listed under it.")
        dialogs.drop_box(form.ui, form.row("Map"), "Map", self.draft.table.name, self._pick_a_map)
        controls.stepper(form.ui, form.row("Rounds"), "Rounds", data["rounds"], 1, 500, partial(self._put, "rounds"))
        if not self.draft.outline.entries("goals"):
            form.select("Won by", VICTORIES, data.get("victory", "wipe-out"), partial(self._put, "victory"))
        if self.draft.ruleset.breaks_terrain:
            breaks = bool(data.get("breakable-terrain"))
            flip = partial(self._put, "breakable-terrain", not breaks or None)
            controls.switch(form.ui, form.row(), "Terrain breaks", breaks, flip, "house rule")
        self._draw_sides()

    # Sides

    def _muster(self, side: int, key: str) -> None:
        self.change(lambda outline: outline.data["forces"].__setitem__(side, key))

    def _ally(self, side: int, team: str) -> None:
        teams = [str(number + 1) for number in self.draft.outline.lineup.teams]
        teams[side] = team
        self._put("teams", teams)

    def _seat(self, outline: Outline, count: int) -> None:
        """A new side has the first one's force, and fights alone."""
        data = outline.data
        data["forces"] = [*data["forces"], data["forces"][0]][:count]
        lineup = outline.lineup
        if "sides" in data:
            data["sides"] = list(lineup.names)
        if "players" in data:
            data["players"] = [*data["players"], "person"][:count]
        if "teams" in data:
            data["teams"] = [str(team + 1) for team in lineup.teams[:count]] if count > 2 else None

    def _reseat(self, count: int) -> None:
        self.change(partial(self._seat, count=count))

    def _draw_sides(self) -> None:
        form = self.form
        lineup = self.draft.outline.lineup
        count = len(lineup.names)
        form.heading("Forces")
        teams = [Choice(str(number), f"Team {number}") for number in range(1, count + 1)]
        for side, force in enumerate(self.data["forces"]):
            name = lineup.names[side]
            shown = slug(force) if isinstance(force, str) else str(force.get("name") or "Its own")
            row = form.row(name)
            if count > 2:
                row, team = columns(row, 2, 4)
                chosen = str(lineup.teams[side] + 1)
                dialogs.select(form.app, team, f"{name}'s team", teams, chosen, partial(self._ally, side))
            dialogs.select(form.app, row, f"{name}'s force", self.forces, shown, partial(self._muster, side))
        if (most := self.draft.ruleset.most_sides) > 2:
            controls.stepper(form.ui, form.row("Sides"), "Sides", count, 2, most, self._reseat)
