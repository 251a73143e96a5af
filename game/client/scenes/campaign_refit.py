"""Redesigning a campaign's member, with whatever fields its rule system asks for."""

from functools import partial
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.widgets import controls, dialogs
from game.client.widgets.ui import Ui, columns
from game.engine.views import FormField
from game.files import campaigns
from game.files.campaigns import Campaign


class RefitDialog(dialogs.Dialog):
    def __init__(self, app: App, campaign: Campaign, place: int) -> None:
        super().__init__(app)
        self.campaign, self.place = campaign, place
        self.changes: dict[str, Any] = {}
        self.plan = campaign.career.refit(campaign.members[place], {})

    def _set(self, key: str, value: Any) -> None:
        changes = self.changes | {key: value}
        self.plan = self.campaign.career.refit(self.campaign.members[self.place], changes)
        self.changes = changes

    def _accept(self) -> None:
        campaigns.refit(self.campaign.path, self.place, self.changes)
        self.close()

    def _list(self, ui: Ui, row: FRect, field: FormField, keys: list[str]) -> float:
        labels, y = {choice.key: choice.label for choice in field.choices}, row.bottom + 4
        add = FRect(row.right - 150, row.y, 150, row.height)
        popup = partial(dialogs.Popup, self.app, add, field.choices, lambda key: self._set(field.key, [*keys, key]))
        ui.button(add, f"Add {field.label.lower()}", lambda: self.app.open(popup()))
        for index, key in enumerate(keys):
            remove = partial(self._set, field.key, keys[:index] + keys[index + 1 :])
            ui.row(FRect(row.x, y, row.width, 28), labels.get(key, key), "remove", remove)
            y += 31
        return y + 4

    def _field(self, ui: Ui, row: FRect, field: FormField, value: Any) -> float:
        """Returns where the next one starts."""
        change, control = partial(self._set, field.key), FRect(row.right - 150, row.y, 150, row.height)
        if field.kind == "flag":
            controls.switch(ui, row, field.label, bool(value), partial(change, not value))
            return row.bottom + 5
        ui.text(field.label, row.x, row.centery)
        if field.kind == "list":
            return self._list(ui, row, field, list(value or ()))
        if field.kind == "number":
            controls.stepper(ui, control, field.label, value, field.least, field.most, change)
        else:
            dialogs.select(self.app, control, field.label, field.choices, value, change)
        return row.bottom + 5

    def draw(self, ui: Ui) -> None:
        design = self.plan.member.design
        left, right = columns(self.frame(ui, f"Rebuild {design.name}", 900, 620), 2, 28)
        values = design.plain()
        with ui.scrolling("refit", left) as scroll:
            for field in self.plan.fields:
                scroll.y = self._field(ui, FRect(left.x, scroll.y, left.width - 10, 30), field, values.get(field.key))
        with ui.scrolling("refit-sums", FRect(right.topleft, (right.width, right.height - 50))) as scroll:
            width = right.width - 10
            scroll.y += cards.card(ui, right.x, scroll.y, width, self.campaign.ruleset.sheet(design).card, None, False)
            for lines, color in ((self.plan.lines, theme.TEXT), (self.plan.faults, theme.RED)):
                scroll.y += 10
                for line in lines:
                    scroll.y += ui.paragraph(line, right.x, scroll.y, width, 13.5, color) + 4
        cancel, accept = columns(FRect(right.x, right.bottom - 40, right.width, 40), 2, 8)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Rebuild it", None if self.plan.faults else self._accept, "primary")
