"""A campaign that is a tour: its contracts, its pilots and its past battles, a page for each."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.scenes.campaign_board import Contracts, SideBattles
from game.client.scenes.campaign_company import Company
from game.client.scenes.campaign_frame import CampaignFrame
from game.client.scenes.campaign_history import draw_battles, draw_ending, draw_progress
from game.client.scenes.campaign_pilots import Pilots
from game.client.scenes.campaign_report import Report
from game.client.ui import Ui, columns
from game.client.widgets import dialogs
from game.client.widgets.waiting import wait_for
from game.files import campaigns
from game.files.campaigns import Campaign, Sortie
from game.files.records import Record
from game.schema import InputError

PAGES = {
    "Contracts": "Choose the next battle of the tour",
    "Pilots": "Spend pay, fit salvage, and read each pilot's history",
    "Side battle": "Fight any scenario, for the usual pay",
    "History": "Every battle, and what it paid",
}


class CampaignScreen(CampaignFrame):
    def __init__(self, app: App, campaign: Campaign) -> None:
        self.company = Company(app, campaign)
        pages = {page: tip for page, tip in PAGES.items() if campaign.tour or page != "Contracts"}
        super().__init__(self.company, pages)
        self.contracts = Contracts(self.company)
        self.side_battles = SideBattles(self.company)
        self.pilots = Pilots(self.company)
        self._reported = 0  # the battles that had been fought when a report was last opened

    def closed(self) -> None:
        self.contracts.close()
        self.side_battles.close()

    def tick(self, seconds: float) -> bool:
        fought = len(self.campaign.history)
        if self.campaign.spoils and fought > self._reported:
            self._reported = fought
            self.app.open(Report(self.company, self.campaign.spoils, self.turn_to))
        return super().tick(seconds)

    # The battle under way

    def _resume(self, sortie: Sortie) -> None:
        def found(record: Record | None) -> None:
            if not record:
                raise InputError("That battle's record is missing or damaged. Call it off to go on.")
            self.company.resume(record)

        wait_for(self.app, partial(campaigns.record_of, sortie, self.company.elsewhere), found)

    def _call_off(self, sortie: Sortie) -> None:
        call_off = partial(self.company.change, campaigns.call_off, self.company.elsewhere)
        words = "Nobody is paid for it, even if it is finished later."
        if sortie.terms:
            words += " If its first round has begun, the contract counts as a defeat."
        dialogs.confirm(self.app, "Call off this battle?", words, "Call it off", call_off)

    # Drawing

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        if self.campaign.tour:
            draw_progress(ui, area, self.campaign, self.campaign.tour)

    def draw_page(self, ui: Ui, page: FRect) -> None:
        campaign = self.campaign
        if self.page == "Pilots":
            self.pilots.draw(ui, page)
        elif self.page == "History":
            draw_battles(ui, page, self.company)
        elif campaign.sortie:
            self._draw_sortie(ui, page, campaign.sortie)
        elif self.page == "Side battle":
            self.side_battles.draw(ui, page)
        elif campaign.tour and campaign.ending:
            draw_ending(ui, page, self.company, campaign.tour)
        else:
            self.contracts.draw(ui, page)

    def _draw_sortie(self, ui: Ui, page: FRect, sortie: Sortie) -> None:
        ui.box(page, theme.PANEL, 10)
        x, y = page.center
        ui.text("A battle is under way", x, y - 120, 15, theme.MUTED, align="center")
        ui.text(sortie.title, x, y - 88, 22, bold=True, align="center", width=page.width - 40)
        squad = sortie.members[:12]
        for number, place in enumerate(squad):
            left = x + (number - len(squad) / 2) * 80 + 4
            self.company.portrait(ui, left, y - 56, 72, self.campaign.members[place].design)
        call_off, resume = columns(FRect(x - 250, y + 44, 500, 46), 2, 8)
        ui.button(call_off, "Call off", partial(self._call_off, sortie), "danger", size=16)
        ui.button(resume, "Continue the battle", partial(self._resume, sortie), "primary", size=16)
