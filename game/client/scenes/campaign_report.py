"""What a campaign's last battle came to: each member's pay, and the choice of salvage."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.scenes.campaign_company import Company
from game.client.scenes.campaign_history import OUTCOMES, draw_pay
from game.client.ui import Ui, columns
from game.client.widgets import dialogs
from game.client.widgets.waiting import wait_for_save
from game.files import campaigns
from game.files.campaign_file import Spoils
from game.files.campaigns import Campaign

ROW = 34


class Report(dialogs.Dialog):
    """Closing it takes the salvage that is ticked. `turn_to` is given the page that the player asks for."""

    def __init__(self, company: Company, spoils: Spoils, turn_to: Callable[[str], object]) -> None:
        super().__init__(company.app)
        self.company = company
        self.spoils = spoils
        self.chapter = company.campaign.history[-1]
        self.turn_to = turn_to
        self.taken = list(range(len(spoils.wreckage)))[: spoils.picks]

    def _flip(self, number: int) -> None:
        """Once all the picks are used, a new one takes the place of the earliest."""
        if number in self.taken:
            self.taken.remove(number)
        else:
            self.taken = [*self.taken, number][-self.spoils.picks :]

    def _accept(self, page: str) -> None:
        def claimed(campaign: Campaign) -> None:
            self.company.show(campaign)
            self.company.select(next(filter(self.company.standing, campaign.ready), self.company.place))
            self.turn_to(page)

        items = [self.spoils.wreckage[number] for number in self.taken]
        wait_for_save(self.app, partial(campaigns.claim, self.company.campaign.path, items), claimed)
        self.close()

    def back(self) -> None:
        self._accept("Contracts")

    def draw(self, ui: Ui) -> None:
        campaign = self.company.campaign
        chapter = self.chapter
        rows = max(len(chapter.lines) * 1.7, len(self.spoils.wreckage), 3)
        body = self.frame(ui, chapter.title, 920 if self.spoils.picks else 640, min(230 + rows * ROW, 640))
        ui.text(chapter.verdict, body.x, body.y + 6, 15, OUTCOMES[chapter.outcome], True, width=body.width)
        ui.text(self._consequence(), body.x, body.y + 28, 13, theme.MUTED, width=body.width)
        lists = FRect(body.x, body.y + 44, body.width, body.height - 96)
        pay, *beside = columns(lists, 2 if self.spoils.picks else 1, 24)
        with ui.scrolling("pay", pay) as scroll:
            scroll.y += ui.heading("Pay", pay.x, scroll.y, pay.width)
            scroll.y += draw_pay(ui, pay.x, scroll.y, pay.width - 10, self.company, chapter)
        if beside:
            self._draw_salvage(ui, *beside)
        onward, spend = dialogs.foot_of(body, 2)
        if campaign.ending:
            ui.button(onward.union(spend), "See how it ends", self.back, "primary")
        else:
            ui.button(onward, "Next battle", self.back)
            ui.button(spend, "Spend the pay", partial(self._accept, "Pilots"), "primary")

    def _consequence(self) -> str:
        campaign = self.company.campaign
        chapter = self.chapter
        if not campaign.tour or not chapter.risk:
            return ""
        if campaign.ending:
            return f"{campaign.stage}."
        spare = campaign.tour.defeats - campaign.defeats
        warning = f"{spare} more {'defeat ends' if spare == 1 else 'defeats end'} the tour."
        return f"Next: {campaign.stage.lower()}. {warning if chapter.outcome == 'lost' else ''}"

    def _draw_salvage(self, ui: Ui, area: FRect) -> None:
        wreckage = self.spoils.wreckage
        allowed = min(self.spoils.picks, len(wreckage))
        words = f"Salvage: {len(self.taken)} of {allowed} taken" if allowed else "Salvage"
        top = area.y + ui.heading(words, area.x, area.y, area.width)
        if not wreckage:
            ui.text("The enemy left nothing to take.", area.x, top + 12, 13.5, theme.MUTED)
        with ui.scrolling("salvage", FRect(area.x, top, area.width, area.bottom - top)) as scroll:
            for number, key in enumerate(wreckage):
                item = self.company.campaign.career.describe(key)
                row = FRect(area.x, scroll.y, area.width - 10, ROW - 4)
                taken = number in self.taken
                icon = "check" if taken else "plus"
                ui.row(row, item.label, item.detail, partial(self._flip, number), taken, icon=icon)
                scroll.y += ROW
