"""One campaign: its roster, its battles, and the next battle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.bots.players import NAMES, PERSON
from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.display import Screen
from game.client.jobs import Lane
from game.client.scene import Scene
from game.client.scenes.campaign_member import draw_dossier, draw_offers
from game.client.scenes.campaign_refit import RefitDialog
from game.client.scenes.choices import choices
from game.client.ui import Action, Style, Ui, columns
from game.client.widgets import controls, dialogs, likeness
from game.client.widgets.waiting import go_when_ready, in_background, wait_for, wait_for_save
from game.engine.battle import Battle
from game.engine.campaign import Member, Offer
from game.engine.options import Choice
from game.engine.schemas import Design
from game.files import campaigns
from game.files.campaigns import Campaign, Sortie
from game.files.catalog import roster
from game.files.records import Record
from game.files.scenarios import fresh_seed, load_scenario
from game.schema import InputError

OPPONENTS = [*[Choice(name, f"Bot: {name}") for name in NAMES], Choice(PERSON, "Another person")]
OUTCOMES = {"won": theme.GREEN, "lost": theme.RED, "drawn": theme.MUTED}


class CampaignScreen(Scene):
    """A member's `place` is its index in the roster. Every change is saved before it is shown."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.campaign = campaign
        self.place = 0
        self.benched: set[int] = set()
        self.scenarios = choices("scenario", campaign.ruleset)
        self.scenario = campaign.ruleset.rules.usual_scenario
        self.opponent = "quick"
        self.enemy = ""  # the chosen scenario's, in words
        self.unfolded = 1  # which battle's pay is shown, counting back from the latest
        self.offers: list[Offer] = []
        self._last_battle: Screen | None = None
        self._show(campaign)
        app.attempt(partial(self._choose, self.scenario))  # Fight reports a broken scenario

    def shown(self) -> None:
        """A battle may have been finished since, here or through Continue."""
        path = self.campaign.path
        elsewhere = self.elsewhere
        self.app.jobs.start(lambda _: campaigns.collect(path, elsewhere), self._show, lane=Lane.DISK)

    def _show(self, campaign: Campaign, place: int | None = None) -> None:
        if len(campaign.history) > len(self.campaign.history):
            self.unfolded = 1
            self.app.say("The battle's pay is listed under Battles.")
        self.campaign = campaign
        wanted = self.place if place is None else place
        self.place = max(min(wanted, len(campaign.members) - 1), 0)
        member = self.member
        self.offers = campaign.career.offers(member) if member and not member.lost else []

    def _select(self, place: int) -> None:
        self._show(self.campaign, place)

    @property
    def member(self) -> Member | None:
        return self.campaign.members[self.place] if self.campaign.members else None

    @property
    def elsewhere(self) -> list[Path]:
        """The last battle's record, which the player may have saved outside the usual folder."""
        path = self._last_battle.kept_in if self._last_battle else None
        return [path] if path else []

    @property
    def going(self) -> list[int]:
        return [place for place in self.campaign.ready if place not in self.benched]

    # The roster

    def _recruits(self) -> dict[Choice, Design]:
        ruleset = self.campaign.ruleset
        found = {}
        for key, design in roster(ruleset).items():
            if not self.app.attempt(partial(self.campaign.career.recruit, design)):
                card = ruleset.designing.sheet(design).card
                found[Choice(key, card.name, f"{card.subtitle} · {card.points}")] = design
        return found

    def _offer_recruits(self, under: FRect, recruits: dict[Choice, Design]) -> None:
        designs = {choice.key: design for choice, design in recruits.items()}

        def join(key: str) -> None:
            recruit = partial(campaigns.recruit, self.campaign.path, designs[key])
            wait_for_save(self.app, recruit, lambda campaign: self._show(campaign, len(campaign.members) - 1))

        self.app.open(dialogs.Popup(self.app, under, list(recruits), join))

    def _dismiss(self, member: Member) -> None:
        gone = self.place

        def dismissed(campaign: Campaign) -> None:
            self._show(campaign)
            self.benched = {place - 1 if place > gone else place for place in self.benched - {gone}}

        dismiss = partial(wait_for_save, self.app, partial(campaigns.dismiss, self.campaign.path, member), dismissed)
        words = "The pilot, the suit and their experience will be gone for good."
        dialogs.confirm(self.app, f"Dismiss {member.design.name}?", words, "Do it", dismiss)

    def _buy(self, offer: Offer) -> None:
        def bought(campaign: Campaign) -> None:
            self._show(campaign)
            self.app.say(f"{offer.label}: {offer.price}")

        def buy() -> None:
            wait_for_save(self.app, partial(campaigns.buy, self.campaign.path, self.place, offer.key), bought)

        if offer.warning:
            dialogs.confirm(self.app, f"{offer.label}?", offer.warning, "Do it", buy)
        else:
            buy()

    def _refit(self) -> None:
        self.app.open(RefitDialog(self.app, self.campaign, self.place))

    # Battles

    def _choose(self, scenario: str) -> None:
        ruleset = self.campaign.ruleset
        _, enemy = load_scenario(scenario, ruleset).forces
        self.scenario = scenario
        self.enemy = f"{enemy.name}, {ruleset.designing.points(enemy)} points"

    def _go_to_battle(self, destination: Callable[[], to.Destination]) -> None:
        def note_screen() -> None:
            self._last_battle = self.app.scene

        go_when_ready(self.app, destination, note_screen)

    def _fight(self) -> None:
        def enter() -> to.Play:
            scenario = replace(load_scenario(self.scenario, self.campaign.ruleset), seed=fresh_seed())
            setup, ticket = campaigns.enter(self.campaign.path, scenario, self.going)
            try:
                return to.Play(Battle(setup), (PERSON, self.opponent), {campaigns.NOTE: ticket})
            except InputError:
                campaigns.call_off(self.campaign.path)
                raise

        def entered(show: Action) -> None:
            show()
            self._last_battle = self.app.scene

        # One save, which cannot be cancelled: the campaign must not be left with a ticket that no record holds.
        wait_for_save(self.app, lambda: self.app.prepare(enter()), entered)

    def _resume(self, sortie: Sortie) -> None:
        def found(record: Record | None) -> None:
            if not record:
                raise InputError("That battle's record is missing or damaged. Call it off to go on.")
            if not record.battle().result:  # or it was finished in another window, and `shown` is paying it
                self._go_to_battle(partial(to.Resume, record))

        wait_for(self.app, partial(campaigns.record_of, sortie, self.elsewhere), found)

    def _call_off(self) -> None:
        call_off = partial(wait_for_save, self.app, partial(campaigns.call_off, self.campaign.path), self._show)
        words = "Nobody is paid for it, even if it is finished later."
        dialogs.confirm(self.app, "Call off this battle?", words, "Call it off", call_off)

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        page = FRect(0, 60, min(ui.rect.width - 24, 1500), ui.rect.height - 72)
        page.centerx = ui.rect.centerx
        panels = columns(page, 3, 12)
        for panel in panels:
            ui.box(panel, theme.PANEL, 10)
        left, middle, right = (panel.inflate(-28, -20) for panel in panels)
        with ui.scrolling("roster", FRect(left.topleft, (left.width, left.height - 214))) as scroll:
            scroll.y = self._draw_roster(ui, left.x, scroll.y, left.width - 8)
            scroll.y = self._draw_history(ui, left.x, scroll.y, left.width - 8)
        self._draw_next_battle(ui, FRect(left.x, left.bottom - 204, left.width, 198))
        if member := self.member:
            draw_dossier(ui, middle, self.campaign, member)
            self._draw_shop(ui, right, member)
        else:
            words = "Recruit a pilot to begin. Suits that you have saved in the hangar are on the list too."
            ui.paragraph(words, middle.x, middle.y + 10, middle.width, 15, theme.MUTED)
        detail = f"{self.campaign.ruleset.rules.name} · {self.campaign.progress}"
        controls.top_bar(ui, self.campaign.name, detail, [("Back", self.close, "It is saved at every change")])

    def _draw_roster(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Returns where it ends."""
        campaign = self.campaign
        ready = set(campaign.ready)
        y += ui.heading("Roster", x, y, width)
        for place, member in enumerate(campaign.members):
            can_go = place in ready and not campaign.sortie
            row = FRect(x, y, width - 84 if can_go else width, 36)
            if ui.visible(row):
                absence = "dead" if member.lost else "sits out the next battle"
                detail = "" if place in ready else absence
                select = partial(self._select, place)
                likeness.portrait(ui, x, y, 36, likeness.of_sheet(campaign.ruleset.designing.sheet(member.design), 0))
                ui.row(FRect(x + 40, y, row.width - 40, 36), member.design.name, detail, select, place == self.place)
                if can_go:
                    flip = partial(self.benched.symmetric_difference_update, {place})
                    controls.switch(ui, FRect(row.right + 10, y, 74, 36), "Fights", place not in self.benched, flip)
            y += 40
        button = FRect(x, y, width, 34)
        style: Style = "plain" if ready else "primary"
        recruit = partial(wait_for, self.app, self._recruits, partial(self._offer_recruits, button))
        ui.button(button, "Recruit", None if campaign.sortie else recruit, style)
        return y + 46

    def _draw_history(self, ui: Ui, x: float, y: float, width: float) -> float:
        """The latest first. Returns where it ends."""
        if history := self.campaign.history:
            y += ui.heading("Battles", x, y, width)
        for back, chapter in enumerate(reversed(history), 1):
            row = FRect(x, y, width - 56, 28)
            if ui.visible(row):
                ui.row(row, chapter.title, "", partial(setattr, self, "unfolded", back), tip=chapter.verdict)
                color = OUTCOMES[chapter.outcome]
                ui.text(chapter.outcome.capitalize(), x + width, row.centery, 14, color, True, "right")
            y += 31
            if back == self.unfolded:
                for line in chapter.lines:
                    y += ui.paragraph(line, x + 10, y, width - 20, 12.5, theme.MUTED) + 3
        return y

    def _draw_next_battle(self, ui: Ui, area: FRect) -> None:
        sortie = self.campaign.sortie
        ui.fill(FRect(area.x, area.y - 4, area.width, 1), theme.LINE)
        y = area.y + ui.heading("Under way" if sortie else "Next battle", area.x, area.y, area.width)
        first = FRect(area.x, y + 4, area.width, 36)
        second = first.move(0, 44)
        main = FRect(area.x, area.bottom - 46, area.width, 46)
        if sortie:
            ui.text(sortie.title, area.x, first.centery, 15, bold=True, width=area.width)
            ui.button(second, "Call off", self._call_off, "danger")
            ui.button(main, "Continue the battle", partial(self._resume, sortie), "primary", size=16)
            return
        choose = in_background(self.app, self._choose)
        dialogs.select(self.app, first, "Scenario", self.scenarios, self.scenario, choose)
        dialogs.select(self.app, second, "Opponent", OPPONENTS, self.opponent, partial(setattr, self, "opponent"))
        going = [self.campaign.members[place].design for place in self.going]
        points = sum(self.campaign.ruleset.designing.sheet(design).points for design in going)
        odds = f"Your {points} points against {self.enemy}" if going else "Nobody is picked to fight"
        ui.text(odds, area.x, second.bottom + 19, 13, theme.MUTED, width=area.width)
        ui.button(main, "Fight", self._fight if going else None, "primary", size=16)

    def _draw_shop(self, ui: Ui, area: FRect, member: Member) -> None:
        if self.campaign.sortie:
            ui.paragraph("Finish the battle under way first.", area.x, area.y + 10, area.width, 15, theme.MUTED)
            return
        rebuild, dismiss = columns(FRect(area.x, area.bottom - 42, area.width, 36), 2, 8)
        ui.button(dismiss, "Dismiss", partial(self._dismiss, member))
        if member.lost:
            ui.paragraph("This pilot is dead.", area.x, area.y + 10, area.width, 15, theme.MUTED)
            return
        ui.button(rebuild, "Rebuild", self._refit)
        draw_offers(self.app, FRect(area.topleft, (area.width, area.height - 50)), self.offers, self._buy)
