"""Redesigning a campaign's member, with whatever fields its rule system asks for."""

from functools import partial
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.ui import Ui, columns
from game.client.widgets import dialogs, likeness
from game.client.widgets.form import Form
from game.client.widgets.waiting import wait_for_save
from game.files import campaigns
from game.files.campaigns import Campaign


class RefitDialog(dialogs.Dialog):
    def __init__(self, app: App, campaign: Campaign, place: int) -> None:
        super().__init__(app)
        self.campaign = campaign
        self.place = place
        self.changes: dict[str, Any] = {}
        self.plan = campaign.career.refit(campaign.members[place], {})

    def _set(self, key: str, value: Any) -> None:
        changes = self.changes | {key: value}
        self.plan = self.campaign.career.refit(self.campaign.members[self.place], changes)
        self.changes = changes

    def _accept(self) -> None:
        refit = partial(campaigns.refit, self.campaign.path, self.place, self.changes)
        wait_for_save(self.app, refit, lambda _: self.close())

    def draw(self, ui: Ui) -> None:
        design = self.plan.member.design
        left, right = columns(self.frame(ui, f"Rebuild {design.name}", 900, 620), 2, 28)
        with ui.scrolling("refit", left) as scroll:
            form = Form(self.app, left.x, scroll.y, left.width - 10, 150)
            form.fields(self.plan.fields, design.plain(), self._set)
            scroll.y = form.y
        with ui.scrolling("refit-sums", FRect(right.topleft, (right.width, right.height - 50))) as scroll:
            width = right.width - 10
            sheet = self.campaign.ruleset.designing.sheet(design)
            scroll.y += cards.card(ui, right.x, scroll.y, width, sheet.card, False, likeness.of_sheet(sheet, 0))
            for lines, color in ((self.plan.lines, theme.TEXT), (self.plan.faults, theme.RED)):
                scroll.y += 10
                for line in lines:
                    scroll.y += ui.paragraph(line, right.x, scroll.y, width, 13.5, color) + 4
        cancel, accept = columns(FRect(right.x, right.bottom - 40, right.width, 40), 2, 8)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Rebuild it", None if self.plan.faults else self._accept, "primary")
