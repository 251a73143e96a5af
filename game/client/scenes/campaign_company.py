"""What the pages of a tour's screen share: the campaign as it stands, and the ways to change it."""

from functools import partial

from pygame import FRect

from game.client.app import App
from game.client.scenes.campaign_frame import Keeper
from game.client.ui import Style, Ui
from game.client.widgets import dialogs
from game.client.widgets.waiting import wait_for, wait_for_save
from game.engine.campaign import Member, Offer
from game.engine.options import Choice
from game.engine.schemas import Design
from game.files import campaigns
from game.files.campaigns import Campaign
from game.files.catalog import roster


class Company(Keeper):
    """A member's `place` is its index in the roster."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.place = 0
        self.offers: list[Offer] = []
        self.salvage: dict[Offer, str] = {}  # each use that the member has for the stores, and the item that it takes
        self._can_improve: dict[int, bool] = {}
        self.show(campaign)

    def show(self, campaign: Campaign, place: int | None = None) -> None:
        if campaign is not self.campaign:
            self._can_improve = {}
        self.campaign = campaign
        wanted = self.place if place is None else place
        self.place = max(min(wanted, len(campaign.members) - 1), 0)
        self.offers = []
        self.salvage = {}
        if (member := self.member) and not member.lost:
            self.salvage = {use: item for item in campaign.stores for use in campaign.career.uses(member, item)}
            self.offers = [*self.salvage, *campaign.career.offers(member)]

    def select(self, place: int) -> None:
        self.show(self.campaign, place)

    @property
    def member(self) -> Member | None:
        return self.campaign.members[self.place] if self.campaign.members else None

    def standing(self, place: int) -> str:
        """What a list should say of a member, if anything."""
        member = self.campaign.members[place]
        if member.lost:
            return "dead"
        if place not in self.campaign.ready:
            return "sits out a battle"
        if place not in self._can_improve:
            self._can_improve[place] = self.campaign.career.improved(member) != member
        return "can improve" if self._can_improve[place] else ""

    # Recruiting

    def _recruits(self) -> dict[Choice, Design]:
        ruleset = self.campaign.ruleset
        found = {}
        for key, design in roster(ruleset).items():
            if not self.app.attempt(partial(self.campaign.career.recruit, design)):
                card = ruleset.designing.sheet(design).card
                facts = (card.subtitle, card.points, design.about)
                found[Choice(key, card.name, " · ".join(filter(None, facts)))] = design
        return found

    def _offer_recruits(self, under: FRect, recruits: dict[Choice, Design]) -> None:
        designs = {choice.key: design for choice, design in recruits.items()}

        def join(key: str) -> None:
            recruit = partial(campaigns.recruit, self.campaign.path, designs[key])
            wait_for_save(self.app, recruit, lambda campaign: self.show(campaign, len(campaign.members) - 1))

        self.app.open(dialogs.Popup(self.app, under, list(recruits), join))

    def draw_recruit_button(self, ui: Ui, rect: FRect, urgent: bool) -> None:
        style: Style = "primary" if urgent else "plain"
        recruit = partial(wait_for, self.app, self._recruits, partial(self._offer_recruits, rect))
        ui.button(rect, "Recruit", None if self.campaign.sortie else recruit, style)
