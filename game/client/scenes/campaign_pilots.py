"""The campaign screen's page for the roster: each member's card and history, and what it can buy."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.scenes.campaign_company import Company
from game.client.scenes.campaign_member import draw_deeds, draw_dossier, draw_offers
from game.client.scenes.campaign_refit import Changes, RefitDialog
from game.client.ui import Ui, columns
from game.client.widgets import dialogs
from game.engine.campaign import Member, Offer, Redesign
from game.files import campaigns

ROW = 40


class Pilots:
    def __init__(self, company: Company) -> None:
        self.app = company.app
        self.company = company

    def _dismiss(self, member: Member) -> None:
        dismiss = partial(self.company.change, campaigns.dismiss, member)
        words = "The pilot, the suit and their experience will be gone for good."
        dialogs.confirm(self.app, f"Dismiss {member.design.name}?", words, "Do it", dismiss)

    def _buy(self, offer: Offer) -> None:
        company = self.company
        change = partial(company.change, news=f"{offer.label}: {offer.price}")
        if item := company.salvage.get(offer):
            buy = partial(change, campaigns.use_salvage, company.place, item, offer.key)
        else:
            buy = partial(change, campaigns.buy, company.place, offer.key)
        if offer.warning:
            dialogs.confirm(self.app, f"{offer.label}?", offer.warning, "Do it", buy)
        else:
            buy()

    def _refit(self) -> None:
        campaign, place = self.company.campaign, self.company.place

        def plan(changes: Changes) -> Redesign:
            fields, member, lines, faults = campaign.career.refit(campaign.members[place], changes)
            return Redesign(fields, member.design, lines, faults)

        save = partial(campaigns.refit, campaign.path, place)
        self.app.open(RefitDialog(self.app, campaign.ruleset, "Rebuild", plan, save))

    def draw(self, ui: Ui, page: FRect) -> None:
        panels = columns(page, 3, 12)
        for panel in panels:
            ui.box(panel, theme.PANEL, 10)
        left, middle, right = (panel.inflate(-28, -20) for panel in panels)
        member = self.company.member
        with ui.scrolling("roster", left) as scroll:
            scroll.y = self._draw_roster(ui, left.x, scroll.y, left.width - 8)
            if member:
                scroll.y += draw_deeds(ui, left.x, scroll.y, left.width - 8, member.design.name, member.deeds)
        if member:
            campaign = self.company.campaign
            sheet = campaign.ruleset.designing.sheet(member.design)
            draw_dossier(ui, middle, sheet, 0, member.lost, campaign.career.dossier(member))
            self._draw_shop(ui, right, member)
        else:
            words = "Recruit a pilot to begin. Units that you have saved in the hangar are on the list too."
            ui.paragraph(words, middle.x, middle.y + 10, middle.width, 15, theme.MUTED)

    def _draw_roster(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Returns where it ends."""
        company = self.company
        y += ui.heading("Roster", x, y, width)
        for place, member in enumerate(company.campaign.members):
            row = FRect(x + ROW, y, width - ROW, ROW - 4)
            if ui.visible(row):
                company.portrait(ui, x, y, row.height, member.design)
                select = partial(company.select, place)
                ui.row(row, member.design.name, company.standing(place), select, place == company.place)
            y += ROW
        company.draw_recruit_button(ui, FRect(x, y, width, 34), not company.campaign.ready)
        return y + 46

    def _draw_shop(self, ui: Ui, area: FRect, member: Member) -> None:
        if self.company.campaign.sortie:
            ui.paragraph("Finish the battle under way first.", area.x, area.y + 10, area.width, 15, theme.MUTED)
            return
        rebuild, dismiss = columns(FRect(area.x, area.bottom - 42, area.width, 36), 2, 8)
        ui.button(dismiss, "Dismiss", partial(self._dismiss, member))
        if member.lost:
            ui.paragraph("This pilot is dead.", area.x, area.y + 10, area.width, 15, theme.MUTED)
            return
        ui.button(rebuild, "Rebuild", self._refit)
        draw_offers(self.app, FRect(area.topleft, (area.width, area.height - 50)), self.company.offers, self._buy)
