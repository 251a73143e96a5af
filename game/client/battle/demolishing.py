"""Firing at a piece of terrain by mouse."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import cards
from game.client.battle.stage import Stage
from game.client.battle.tool import Gesture, Give, Tool
from game.client.jobs import Jobs
from game.client.latest import Latest
from game.client.mouse import pressed, released
from game.client.ui import Ui
from game.client.view.marks import Marks
from game.client.widgets import controls
from game.engine.battle import Battle
from game.engine.options import Option
from game.engine.orders import PieceOrder
from game.engine.views import Preview
from game.table.rubble import structures

ROW = 30


class Demolishing(Tool):
    """A PIECE option. Until a weapon is chosen, it takes the first that can hit the piece under the mouse."""

    hint = "click a piece of terrain to fire at it"

    def __init__(self, jobs: Jobs, stage: Stage, battle: Battle, option: Option, give: Give) -> None:
        assert isinstance(option.order, PieceOrder)
        self.stage = stage
        self.battle = battle
        self.option = option
        self.order = option.order
        self.give = give
        self.gesture = Gesture(stage.view)
        self.pointing = False  # whether the mouse is on the table
        self.weapon = ""
        self.shots = option.most
        self.piece: int | None = None  # the last that was pointed at, which stays while the mouse is on the panel
        self._structures = battle.table.derived(structures)
        self._aims: Latest[tuple[PieceOrder, Preview]] = Latest(jobs)

    def close(self) -> None:
        self._aims.forget()

    def _under_mouse(self) -> int | None:
        health = self.stage.facts.pieces
        return next((piece.entry for piece in self.stage.view.pieces_at() if piece.entry in health), None)

    def _aim(self, piece: int, weapon: str, shots: int) -> tuple[PieceOrder, Preview]:
        """As many of the shots as can be paid for. If nothing can be fired, the first weapon says why not."""
        tried = []
        for key in [weapon] if weapon else [choice.key for choice in self.option.choices]:
            order = replace(self.order, piece=piece, weapon=key, shots=1)
            if (preview := self.battle.preview(order)).refusal:
                tried.append((order, preview))
                continue
            volleys = (replace(order, shots=count) for count in range(shots, 0, -1))
            previews = ((volley, self.battle.preview(volley)) for volley in volleys)
            return next(aim for aim in previews if not aim[1].refusal)
        return tried[0]

    def _aimed(self) -> tuple[PieceOrder, Preview] | None:
        if self.pointing:
            self.piece = self._under_mouse()
        if self.piece is None:
            return None
        asked = (self.piece, self.weapon, self.shots)
        return self._aims.exactly(asked, lambda _: self._aim(*asked))

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self.gesture.press()
        elif released(event) and self.gesture.cancel() and (piece := self._under_mouse()) is not None:
            order, _ = self._aim(piece, self.weapon, self.shots)
            self.give(order)

    def cancel(self) -> bool:
        return self.gesture.cancel()

    def over(self, marks: Marks) -> None:
        aimed = self._aimed()
        for entry in map(int, self.option.targets):
            if entry != self.piece:
                self._outline(marks, entry, theme.WHITE, 1)
        if self.piece is not None and aimed:
            _, preview = aimed
            self._outline(marks, self.piece, theme.RED if preview.refusal else theme.GOLD, 3)
            health = self.stage.facts.pieces[self.piece]
            words = preview.refusal or f"{health.left} of {health.full} HP"
            fill = theme.RED if preview.refusal else theme.GOLD
            marks.label(words, self._structures[self.piece].summit, -24, fill, theme.INK, 13)

    def _outline(self, marks: Marks, entry: int, color: theme.Color, width: float) -> None:
        piece = self._structures[entry]
        corners = self.battle.table.layout.terrain[entry].outline()
        marks.loop([(x, y, piece.top) for x, y in corners], color, width, dashed=width == 1)

    def _choose(self, weapon: str) -> None:
        self.weapon = "" if weapon == self.weapon else weapon

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        top = y
        aimed = self._aimed()
        in_hand = aimed[0].weapon if aimed else self.weapon
        y += ui.heading("Fire at terrain with", x, y, width)
        for key, label, detail in self.option.choices:
            ui.row(FRect(x, y, width, ROW), label, detail, partial(self._choose, key), key == in_hand)
            y += ROW + 3
        if self.option.most > 1:
            ui.text("Shots at most", x + 2, y + ROW / 2, 13.5, theme.MUTED)
            box = FRect(x + width - 110, y, 110, ROW)
            controls.stepper(ui, box, "Shots", self.shots, 1, self.option.most, partial(setattr, self, "shots"))
            y += ROW + 6
        return y - top

    def pinned(self, ui: Ui, x: float, y: float, width: float) -> float:
        aimed = self._aimed()
        if aimed is None:
            return 0
        order, preview = aimed
        return cards.preview(ui, x, y, width, f"On the {self._structures[order.piece].name}", preview)
