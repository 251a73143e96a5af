"""The ruler, which measures between any two points or units at any moment, and gives the odds between units."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import cards
from game.client.battle.stage import Stage
from game.client.battle.tool import SPECK, Tool, seen_position
from game.client.jobs import Jobs
from game.client.latest import Latest
from game.client.mouse import pressed, released
from game.client.ui import Ui
from game.client.view.marks import Marks, feet_of
from game.engine.battle import Battle
from game.engine.floors import figure_at
from game.engine.supposing import Matchup, Supposed, matchup
from game.engine.views import inches, percent
from game.table.figure import Figure

SHORTEST = 0.3  # inches; a shorter drag is a click, and the next click ends the line
ROW = 30
End = str | Figure
"""A unit's id, or for a point a figure with no size."""


def _title(attack: Supposed) -> str:
    return f"{attack.label} ×{attack.shots}" if attack.shots > 1 else attack.label


def _outcome(attack: Supposed) -> str:
    odds = attack.preview.odds
    if attack.preview.refusal or not odds:
        return attack.preview.refusal.partition(":")[0]
    return f"{percent(odds.hit)} hit · {percent(odds.destroy)} {odds.verb}"


class Ruler(Tool):
    hint = "Ruler: drag between any two points or units, for distance and odds · Esc puts it away"
    button = "Ruler"
    lists_weapons = True

    def __init__(self, jobs: Jobs, stage: Stage, battle: Battle) -> None:
        self.stage = stage
        self.view = stage.view
        self.battle = battle
        self._start: End | None = None
        self._end: End | None = None
        self._odds: Latest[Matchup] = Latest(jobs)
        self._weapon = ""  # the label of the attack whose working is shown, if it is not the best

    def close(self) -> None:
        self._odds.forget()

    def subject(self) -> str:
        return self._start if isinstance(self._start, str) else self.stage.selected or self.stage.acting

    def _under_mouse(self) -> End:
        uid = self.view.actor_at()
        return uid if self.stage.standing(uid) else figure_at(self.view.table, seen_position(self.view), SPECK)

    def _figure(self, end: End | None) -> Figure | None:
        """A unit is followed as it moves, until it leaves the table."""
        if not isinstance(end, str):
            return end
        actor = self.stage.standing(end)
        return actor.figure if actor else None

    @property
    def start(self) -> Figure | None:
        return self._figure(self._start)

    @property
    def end(self) -> Figure | None:
        return self._figure(self._end)

    def event(self, event: pygame.Event) -> None:
        if pressed(event) and (self.start is None or self._end):
            self._start = self._under_mouse()
            self._end = None
        elif released(event) and (start := self.start):
            end = self._figure(self._under_mouse())
            if end and math.dist(feet_of(start), feet_of(end)) > SHORTEST:
                self._end = self._under_mouse()

    def _pair(self) -> tuple[str, str] | None:
        """The two units that the ruler joins, if it does."""
        start = self._start
        end = self._end or self.stage.hovered
        if not isinstance(start, str) or not isinstance(end, str) or start == end:
            return None
        state = self.stage.facts.state
        return (start, end) if all(Figure in state.get(uid, {}) for uid in (start, end)) else None

    def _swap(self) -> None:
        self._start, self._end = self._end, self._start

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        pair = self._pair()
        if not pair:
            words = "Join two units to see the odds of one attacking the other. No order is given."
            return ui.paragraph(words, x, y + 6, width, 13, theme.MUTED) + 12
        facts = self.stage.facts
        found = self._odds.exactly((pair, facts), lambda _: matchup(self.battle, *pair, facts.state))
        if not found:
            return 0
        top = y
        _, target = pair
        when = "now" if found.acting else "with a fresh turn"
        y += ui.heading(f"On {facts.units[target].name}, {when}", x, y, width)
        shown = next((attack for attack in found.attacks if attack.label == self._weapon), None)
        for attack in found.attacks:
            shown = shown or attack
            choose = partial(setattr, self, "_weapon", attack.label)
            ui.row(FRect(x, y, width, ROW - 3), _title(attack), _outcome(attack), choose, attack is shown)
            y += ROW
        if shown:
            y += cards.preview(ui, x, y, width, _title(shown), shown.preview, shown.shots > 1)
        else:
            y += ui.paragraph("No attack is on offer to it.", x, y, width, 13.5, theme.MUTED)
        return y - top + 4

    def foot(self, ui: Ui, rect: FRect) -> None:
        if self._end and self._pair():
            ui.button(rect, "The other way round", self._swap, tip="Show the target's attacks on the attacker")

    def over(self, marks: Marks) -> None:
        start = self.start
        if start is None:
            return
        end = self._figure(self._end or self._under_mouse())
        if end is None:
            return
        marks.line([feet_of(start), feet_of(end)], theme.WHITE, 2)
        for figure in (start, end):
            marks.round_base(figure, 0 if figure.base else 0.15, theme.WHITE)
        if start.base and end.base and start != end:
            marks.measure(start, end)
            return
        words = f"{self.view.table.distance(start, end):.2f}″"
        if start.feet != end.feet:
            words += f" ({inches(abs(start.feet - end.feet))} in height)"
        marks.label(words, feet_of(end), -22, theme.WHITE, theme.INK, 13)
