"""One campaign: its contracts, its pilots and its past battles, a page for each."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.jobs import Lane
from game.client.scene import Scene
from game.client.scenes.campaign_board import Contracts, SideBattles
from game.client.scenes.campaign_company import Company
from game.client.scenes.campaign_history import draw_battles, draw_ending, draw_progress
from game.client.scenes.campaign_pilots import Pilots
from game.client.scenes.campaign_report import Report
from game.client.ui import Ui, columns
from game.client.widgets import controls, dialogs
from game.client.widgets.waiting import go_when_ready, wait_for
from game.engine.options import Choice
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
TAB_WIDTH = 120


class CampaignScreen(Scene):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.company = Company(app, campaign)
        self.contracts = Contracts(self.company)
        self.side_battles = SideBattles(self.company)
        self.pilots = Pilots(self.company)
        self.pages = [page for page in PAGES if campaign.tour or page != "Contracts"]
        self.page = self.pages[0]
        self._reported = 0  # the battles that had been fought when a report was last opened

    @property
    def campaign(self) -> Campaign:
        return self.company.campaign

    @property
    def kept_in(self) -> Path:
        return self.campaign.path

    def shown(self) -> None:
        """A battle may have been finished since, here or through Continue."""
        path = self.campaign.path
        elsewhere = self.company.elsewhere
        self.app.jobs.start(lambda _: campaigns.collect(path, elsewhere), self.company.show, lane=Lane.DISK)

    def closed(self) -> None:
        self.contracts.close()
        self.side_battles.close()

    def tick(self, seconds: float) -> bool:
        fought = len(self.campaign.history)
        if self.campaign.spoils and fought > self._reported:
            self._reported = fought
            self.app.open(Report(self.company, self.campaign.spoils, self._turn_to))
        return False

    def _turn_to(self, page: str) -> None:
        self.page = page if page in self.pages else self.pages[0]

    # The battle under way

    def _resume(self, sortie: Sortie) -> None:
        def note_screen() -> None:
            self.company.last_battle = self.app.scene

        def found(record: Record | None) -> None:
            if not record:
                raise InputError("That battle's record is missing or damaged. Call it off to go on.")
            if not record.battle().result:  # or it was finished in another window, and `shown` is paying it
                go_when_ready(self.app, partial(to.Resume, record), note_screen)

        wait_for(self.app, partial(campaigns.record_of, sortie, self.company.elsewhere), found)

    def _call_off(self, sortie: Sortie) -> None:
        call_off = partial(self.company.change, campaigns.call_off, self.company.elsewhere)
        words = "Nobody is paid for it, even if it is finished later."
        if sortie.terms:
            words += " If its first round has begun, the contract counts as a defeat."
        dialogs.confirm(self.app, "Call off this battle?", words, "Call it off", call_off)

    # Drawing

    def draw(self, ui: Ui) -> None:
        campaign = self.campaign
        ui.fill(ui.rect, theme.BACKDROP)
        strip = FRect(0, 56, min(ui.rect.width - 24, 1500), 36)
        strip.centerx = ui.rect.centerx
        tabs = FRect(strip.topleft, (TAB_WIDTH * len(self.pages), strip.height))
        choices = [Choice(page, page, PAGES[page]) for page in self.pages]
        controls.segments(ui, tabs, choices, self.page, self._turn_to, 14)
        if campaign.tour:
            draw_progress(ui, FRect(tabs.topright, (strip.width - tabs.width, strip.height)), campaign, campaign.tour)
        self._draw_page(ui, FRect(strip.x, strip.bottom + 10, strip.width, ui.rect.height - strip.bottom - 22))
        buttons: list[controls.BarButton] = [
            ("Rules", partial(self.app.go, to.Rules(campaign.ruleset)), ""),
            ("Back", self.close, "It is saved at every change"),
        ]
        controls.top_bar(ui, campaign.name, f"{campaign.ruleset.rules.name} · {campaign.progress}", buttons)

    def _draw_page(self, ui: Ui, page: FRect) -> None:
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
