"""The campaign screen's pages for the next battle: what there is to fight, and who goes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.bots.players import NORMAL, PERSON
from game.client import destinations as to
from game.client import theme
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.scenes.campaign_cards import Prospect, ProspectCard
from game.client.scenes.campaign_company import Company
from game.client.scenes.choices import choices
from game.client.ui import Action, Ui, columns
from game.client.widgets import dialogs
from game.client.widgets.players import BOTS
from game.client.widgets.waiting import Waiting, wait_for_save
from game.engine.battle import Battle
from game.engine.options import Choice
from game.engine.schemas import Design
from game.files import campaigns
from game.files.campaigns import Campaign
from game.files.scenarios import fresh_seed, load_scenario
from game.lab.contracts import BOT, Rehearsal, rehearse, setup_of
from game.schema import InputError

OPPONENTS = [*BOTS, Choice(PERSON, "Another person")]
RISK_COLORS = (theme.GREEN, theme.GOLD, theme.RED)
REHEARSALS = 20
SQUAD_HEIGHT = 116
CHIP = (196, 40)
ORDERS_WIDTH = 340


class Board:
    """Lays out the prospects that `_find` gives. They are found again whenever `_subject` changes."""

    def __init__(self, company: Company) -> None:
        self.app = company.app
        self.company = company
        self.opponent = NORMAL
        self.chosen = 0
        self.cards: list[ProspectCard] = []
        self._finding: Latest[list[Prospect] | str] = Latest(self.app.jobs)
        self._found: list[Prospect] | str | None = None
        self._picks: dict[int, list[str]] = {}  # by name, for each prospect whose squad the player has changed
        self._rehearsals: dict[tuple[int, tuple[Design, ...]], Rehearsal] = {}

    def _subject(self) -> object:
        raise NotImplementedError

    def _find(self, campaign: Campaign) -> list[Prospect]:
        raise NotImplementedError

    def _find_or_explain(self, campaign: Campaign, _: Progress) -> list[Prospect] | str:
        try:
            return self._find(campaign)
        except InputError as error:
            return str(error)

    def _keep_up(self) -> None:
        found = self._finding.exactly(self._subject(), partial(self._find_or_explain, self.company.campaign))
        if found is self._found:
            return
        self._found = found
        self.chosen = 0
        self._picks = {}
        self._rehearsals = {}
        prospects = found if isinstance(found, list) else []
        self.cards = []
        for number, prospect in enumerate(prospects):
            color = _color_of(prospect, number, len(prospects))
            self.cards.append(ProspectCard(self.company, prospect, color, partial(setattr, self, "chosen", number)))

    def close(self) -> None:
        self._finding.forget()

    # The squad

    def going(self, number: int) -> list[int]:
        """The places of those who would fight that prospect: the player's picks, or else the first on the roster."""
        campaign = self.company.campaign
        ready = {campaign.members[place].design.name: place for place in campaign.ready}
        names = self._picks.get(number, list(ready))
        return [ready[name] for name in names if name in ready][: self.cards[number].prospect.room]

    def _flip(self, place: int) -> None:
        """In a full squad, a newcomer takes the place of whoever was picked first."""
        going = self.going(self.chosen)
        going = [other for other in going if other != place] if place in going else [*going, place]
        members = self.company.campaign.members
        self._picks[self.chosen] = [members[other].design.name for other in going[-self.prospect.room :]]

    @property
    def prospect(self) -> Prospect:
        return self.cards[self.chosen].prospect

    def _trial(self, number: int) -> tuple[int, tuple[Design, ...]]:
        """What a rehearsal was of. It is shown only while that very squad is picked."""
        return number, tuple(self.company.campaign.members[place].design for place in self.going(number))

    def _rehearse(self) -> None:
        setup = campaigns.with_squad(self.company.campaign, self.prospect.setup, self.going(self.chosen))
        keep: Callable[[Rehearsal], None] = partial(self._rehearsals.__setitem__, self._trial(self.chosen))
        title = f"Bots are playing it {REHEARSALS} times"
        self.app.open(Waiting(self.app, title, partial(rehearse, setup, REHEARSALS), keep))

    def _fight(self) -> None:
        path = self.company.campaign.path
        scenario, contract = self.prospect
        going = self.going(self.chosen)

        def enter() -> to.Play:
            setup, ticket = campaigns.enter(path, replace(scenario, seed=fresh_seed()), going, contract)
            try:
                return to.Play(Battle(setup), (PERSON, self.opponent), {campaigns.NOTE: ticket})
            except InputError:
                campaigns.call_off(path)
                raise

        def entered(show: Action) -> None:
            show()
            self.company.note_battle()

        # One save, which cannot be cancelled: the campaign must not be left with a ticket that no record holds.
        wait_for_save(self.app, lambda: self.app.prepare(enter()), entered)

    # Drawing

    def draw(self, ui: Ui, page: FRect) -> None:
        self._keep_up()
        area = FRect(page.topleft, (page.width, page.height - SQUAD_HEIGHT - 12))
        if not self.cards:
            ui.box(page, theme.PANEL, 10)
            if isinstance(self._found, str):
                ui.paragraph(self._found, page.x + 24, page.y + 24, page.width - 48, 15, theme.RED)
            return
        for number, cell in enumerate(columns(area, len(self.cards), 12)):
            self.cards[number].draw(ui, cell, number == self.chosen, self._rehearsals.get(self._trial(number)))
        foot = FRect(page.x, page.bottom - SQUAD_HEIGHT, page.width, SQUAD_HEIGHT)
        ui.box(foot, theme.PANEL, 10)
        inside = foot.inflate(-28, -24)
        self._draw_squad(ui, FRect(inside.x, foot.y + 2, inside.width - ORDERS_WIDTH - 12, foot.height - 6))
        self._draw_orders(ui, FRect(inside.right - ORDERS_WIDTH, inside.y, ORDERS_WIDTH, inside.height))

    def _squad_words(self, going: list[int]) -> str:
        contract = self.prospect.contract
        ready = len(self.company.campaign.ready)
        if not ready:
            return "Recruit pilots to begin"
        if not contract:
            return f"Who goes: {len(going)}"
        advice = " · recruit to fill the squad" if ready < contract.squad else ""
        return f"Who goes: {len(going)} of {contract.squad}{advice}"

    def _draw_squad(self, ui: Ui, area: FRect) -> None:
        campaign = self.company.campaign
        going = self.going(self.chosen)
        top = area.y + ui.heading(self._squad_words(going), area.x, area.y, area.width) - 2
        living = [place for place, member in enumerate(campaign.members) if not member.lost]
        width, height = CHIP
        across = max(int(area.width / width), 1)
        with ui.scrolling("squad", FRect(area.x, top, area.width, area.bottom - top)) as scroll:
            cells = columns(FRect(area.x, scroll.y, area.width - 10, height), across)
            chips = [cells[n % across].move(0, n // across * (height + 3)) for n in range(len(living) + 1)]
            for place, chip in zip(living, chips, strict=False):
                if ui.visible(chip):
                    self._draw_chip(ui, chip, place, place in going)
            contract = self.prospect.contract
            self.company.draw_recruit_button(ui, chips[-1], len(campaign.ready) < (contract.squad if contract else 1))
            scroll.y = chips[-1].bottom
        if campaign.tour and not campaign.members:
            left = chips[-1].right + 16
            ui.paragraph(f"{campaign.tour.name}. {campaign.tour.about}", left, top, area.right - left, 14, theme.MUTED)

    def _draw_chip(self, ui: Ui, rect: FRect, place: int, goes: bool) -> None:
        campaign = self.company.campaign
        design = campaign.members[place].design
        ready = place in campaign.ready
        tip = "Click to leave out this pilot" if goes else "Click to send this pilot"
        if standing := self.company.standing(place):
            tip += f", who {standing} on the Pilots page"
        hovered = ui.hotspot(rect, design.name, partial(self._flip, place) if ready else None, tip if ready else "")
        if goes:
            ui.box(rect, theme.mix(theme.PANEL, theme.BLUE, 0.25), edge=theme.BLUE)
            ui.icon("check", rect.right - 14, rect.y + 12, 14, theme.BLUE)
        else:
            ui.box(rect, theme.HOVER if hovered and ready else theme.RAISED)
        self.company.portrait(ui, rect.x + 3, rect.y + 3, rect.height - 6, design)
        x = rect.x + rect.height + 3
        ui.text(design.name, x, rect.y + 12, 13, theme.TEXT if ready else theme.FAINT, True, width=rect.right - x - 24)
        if ready and standing:
            ui.icon("up", rect.right - 14, rect.y + 29, 14, theme.GOLD)
        detail = campaign.career.summary(design) if ready else standing
        ui.text(detail, x, rect.y + 29, 11.5, theme.MUTED, width=rect.right - x - 4)

    def _draw_orders(self, ui: Ui, area: FRect) -> None:
        ready = bool(self.going(self.chosen))
        opponent, rehearsal = columns(FRect(area.topleft, (area.width, 36)), 2, 8)
        dialogs.select(self.app, opponent, "Opponent", OPPONENTS, self.opponent, partial(setattr, self, "opponent"))
        tip = f"The {BOT} bot plays both sides {REHEARSALS} times, with this squad. It costs nothing."
        ui.button(rehearsal, "Rehearse", self._rehearse if ready else None, tip=tip, icon="bot")
        fight = FRect(area.x, area.bottom - 46, area.width, 46)
        ui.button(fight, "Fight", self._fight if ready else None, "primary", size=16)


def _color_of(prospect: Prospect, number: int, count: int) -> theme.Color:
    if not prospect.contract:
        return theme.MUTED
    return RISK_COLORS[round(number / (count - 1) * (len(RISK_COLORS) - 1)) if count > 1 else -1]


class Contracts(Board):
    def _subject(self) -> object:
        campaign = self.company.campaign
        return campaign.seed, len(campaign.served), campaign.seasoning

    def _find(self, campaign: Campaign) -> list[Prospect]:
        return [Prospect(setup_of(contract, campaign.ruleset), contract) for contract in campaign.contracts()]


class SideBattles(Board):
    """Any scenario, for the usual pay."""

    def __init__(self, company: Company) -> None:
        super().__init__(company)
        self.scenarios = choices("scenario", company.campaign.ruleset)
        self.scenario = company.campaign.ruleset.rules.usual_scenario

    def _subject(self) -> object:
        return self.scenario

    def _find(self, campaign: Campaign) -> list[Prospect]:
        return [Prospect(load_scenario(self.scenario, campaign.ruleset))]

    def draw(self, ui: Ui, page: FRect) -> None:
        box = FRect(page.topleft, (340, 36))
        dialogs.select(self.app, box, "Scenario", self.scenarios, self.scenario, partial(setattr, self, "scenario"))
        if self.company.campaign.tour:
            words = "A side battle neither wins nor loses the tour, but the contracts' enemies keep up with you."
            ui.text(words, box.right + 16, box.centery, 13.5, theme.MUTED, width=page.width - box.width - 16)
        super().draw(ui, FRect(page.x, page.y + 46, page.width, page.height - 46))
