"""Redesigning a campaign's member, with whatever fields its rule system asks for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.ui import Ui, columns
from game.client.widgets import dialogs, likeness
from game.client.widgets.explainer import Explainer
from game.client.widgets.form import Form
from game.client.widgets.waiting import wait_for_save
from game.engine.campaign import Redesign
from game.engine.ruleset import Ruleset

Changes = dict[str, Any]
"""Keys of a unit file, and their new values."""


class RefitDialog(dialogs.Dialog):
    """`work_out` says what some changes come to, and `save` makes them. `verb` is the campaign's word for that."""

    def __init__(
        self,
        app: App,
        ruleset: Ruleset,
        verb: str,
        work_out: Callable[[Changes], Redesign],
        save: Callable[[Changes], object],
        side: int = 0,
    ) -> None:
        super().__init__(app)
        self.ruleset = ruleset
        self.verb = verb
        self.work_out = work_out
        self.save = save
        self.side = side
        self.explainer = Explainer(app)
        self.changes: Changes = {}
        self.plan = work_out({})

    def _set(self, key: str, value: Any) -> None:
        changes = self.changes | {key: value}
        self.plan = self.work_out(changes)
        self.changes = changes

    def _accept(self) -> None:
        wait_for_save(self.app, partial(self.save, self.changes), lambda _: self.close())

    def tick(self, seconds: float) -> bool:
        return self.explainer.tick(seconds)

    def draw(self, ui: Ui) -> None:
        design = self.plan.design
        left, right = columns(self.frame(ui, f"{self.verb} {design.name}", 900, 620), 2, 28)
        with ui.scrolling("refit", left) as scroll:
            form = Form(self.app, left.x, scroll.y, left.width - 10, 150)
            form.fields(self.plan.fields, design.plain(), self._set)
            scroll.y = form.y
        with ui.scrolling("refit-sums", FRect(right.topleft, (right.width, right.height - 50))) as scroll:
            width = right.width - 10
            sheet = self.ruleset.designing.sheet(design)
            scroll.y += cards.card(ui, right.x, scroll.y, width, sheet.card, False, likeness.of_sheet(sheet, self.side))
            for lines, color in ((self.plan.lines, theme.TEXT), (self.plan.faults, theme.RED)):
                scroll.y += 10
                for line in lines:
                    scroll.y += ui.paragraph(line, right.x, scroll.y, width, 13.5, color) + 4
        cancel, accept = columns(FRect(right.x, right.bottom - 40, right.width, 40), 2, 8)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, f"{self.verb} it", None if self.plan.faults else self._accept, "primary")
        self.explainer.draw(ui, self.ruleset)
