"""One campaign: its roster and next battle, a member's card, and what its experience can buy."""

from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from pygame import FRect

from game.bots.players import NAMES, PERSON
from game.client import opening, theme
from game.client.app import App
from game.client.battle import cards
from game.client.scene import Scene
from game.client.scenes.campaign_refit import RefitDialog
from game.client.scenes.choices import choices
from game.client.view.miniatures import sprite
from game.client.widgets import controls, dialogs
from game.client.widgets.ui import Style, Ui, columns
from game.engine.battle import Battle
from game.engine.campaign import Member, Offer
from game.engine.orders import Choice
from game.files import campaigns
from game.files.campaigns import Campaign, Sortie
from game.files.catalog import roster
from game.files.records import Journal
from game.files.scenarios import fresh_seed, load_scenario
from game.schema import InputError

OPPONENTS = [*[Choice(name, f"Bot: {name}") for name in NAMES], Choice(PERSON, "Another person")]
OUTCOMES = {"won": theme.GREEN, "lost": theme.RED, "drawn": theme.MUTED}


class CampaignScreen(Scene):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self.campaign, self.place = campaign, 0
        self.benched: set[int] = set()
        self.scenarios = choices("scenario", campaign.ruleset)
        self.scenario, self.opponent = campaign.ruleset.rules.usual_scenario, "quick"
        self.enemy = ""  # the chosen scenario's, in words
        self.chapter = -1  # the past battle whose pay is shown
        self.offers: list[Offer] = []
        self.journal: Journal | None = None

    def shown(self) -> None:
        """A battle may have been finished since, here or through Continue."""
        fought = len(self.campaign.history)
        if fault := self.app.attempt(lambda: self._show(campaigns.collect(self.campaign.path, self.elsewhere))):
            self.app.say(fault, alarm=True)
        elif len(self.campaign.history) > fought:
            self.chapter = -1
            self.app.say("The battle's pay is listed under Battles.")
        if not self.enemy:
            self.app.attempt(partial(self._choose, self.scenario))  # Fight reports a broken scenario

    def _show(self, campaign: Campaign, place: int | None = None) -> None:
        self.campaign = campaign
        self.place = max(min(self.place if place is None else place, len(campaign.members) - 1), 0)
        member = self.member
        self.offers = campaign.career.offers(member) if member and not member.lost else []

    @property
    def member(self) -> Member | None:
        return self.campaign.members[self.place] if self.campaign.members else None

    @property
    def elsewhere(self) -> list[Path]:
        """The last battle's record, which the player may have saved outside the usual folder."""
        return [self.journal.path] if self.journal and self.journal.path else []

    @property
    def going(self) -> list[int]:
        return [place for place in self.campaign.ready if place not in self.benched]

    # Doing

    def _recruit(self, under: FRect) -> None:
        ruleset, career = self.campaign.ruleset, self.campaign.career
        designs = {k: d for k, d in roster(ruleset).items() if not self.app.attempt(partial(career.recruit, d))}
        sheets = {key: ruleset.sheet(design).card for key, design in designs.items()}
        listed = [Choice(key, card.name, f"{card.subtitle} · {card.points}") for key, card in sheets.items()]

        def join(key: str) -> None:
            campaign = campaigns.recruit(self.campaign.path, designs[key])
            self._show(campaign, len(campaign.members) - 1)

        self.app.open(dialogs.Popup(self.app, under, listed, join))

    def _dismiss(self, member: Member) -> None:
        def dismiss() -> None:
            gone = self.place
            self._show(campaigns.dismiss(self.campaign.path, member))
            self.benched = {place - (place > gone) for place in self.benched - {gone}}

        words = "The pilot, the suit and their experience will be gone for good."
        dialogs.confirm(self.app, f"Dismiss {member.design.name}?", words, "Do it", dismiss)

    def _buy(self, offer: Offer) -> None:
        def buy() -> None:
            self._show(campaigns.buy(self.campaign.path, self.place, offer.key))
            self.app.say(f"{offer.label}: {offer.price}")

        if offer.warning:
            dialogs.confirm(self.app, f"{offer.label}?", offer.warning, "Do it", buy)
        else:
            buy()

    def _refit(self) -> None:
        self.app.open(RefitDialog(self.app, self.campaign, self.place))

    def _choose(self, scenario: str) -> None:
        ruleset = self.campaign.ruleset
        enemy = load_scenario(scenario, ruleset).forces[1]
        self.scenario, self.enemy = scenario, f"{enemy.name}, {ruleset.points(enemy)} points"

    def _fight(self) -> None:
        scenario = replace(load_scenario(self.scenario, self.campaign.ruleset), seed=fresh_seed())
        setup, ticket = campaigns.enter(self.campaign.path, scenario, self.going)
        try:
            battle = Battle(setup)
        except InputError:
            campaigns.call_off(self.campaign.path)
            raise
        self.journal = opening.begin(self.app, battle, (PERSON, self.opponent), campaign=ticket).journal

    def _resume(self, sortie: Sortie) -> None:
        if not (record := campaigns.record_of(sortie, self.elsewhere)):
            raise InputError("That battle's record is missing or damaged. Call it off to go on.")
        if record.battle().result:  # finished in another window
            self.shown()
        else:
            self.journal = opening.resume(self.app, record).journal

    def _call_off(self) -> None:
        def action() -> None:
            self._show(campaigns.call_off(self.campaign.path))

        words = "Nobody is paid for it, even if it is finished later."
        dialogs.confirm(self.app, "Call off this battle?", words, "Call it off", action)

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        page = FRect(0, 60, min(ui.rect.width - 24, 1500), ui.rect.height - 72)
        page.centerx = ui.rect.centerx
        left, middle, right = columns(page, 3, 12)
        for panel in (left, middle, right):
            ui.box(panel, theme.PANEL, 10)
        left, middle, right = (panel.inflate(-28, -20) for panel in (left, middle, right))
        with ui.scrolling("roster", FRect(left.topleft, (left.width, left.height - 214))) as scroll:
            scroll.y = self._roster(ui, left.x, scroll.y, left.width - 8)
            scroll.y = self._history(ui, left.x, scroll.y, left.width - 8)
        self._next_battle(ui, FRect(left.x, left.bottom - 204, left.width, 198))
        if member := self.member:
            self._dossier(ui, middle, member)
            self._shop(ui, right, member)
        else:
            words = "Recruit a pilot to begin. Suits that you have saved in the hangar are on the list too."
            ui.paragraph(words, middle.x, middle.y + 10, middle.width, 15, theme.MUTED)
        detail = f"{self.campaign.ruleset.rules.name} · {self.campaign.progress}"
        controls.top_bar(ui, self.campaign.name, detail, [("Back", self.close, "It is saved at every change")])

    def _roster(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Returns where it ends."""
        campaign, ready = self.campaign, set(self.campaign.ready)
        y += ui.heading("Roster", x, y, width)
        for place, member in enumerate(campaign.members):
            can_go = place in ready and not campaign.sortie
            if ui.visible(row := FRect(x, y, width - 84 * can_go, 36)):
                state = "dead" if member.lost else "" if place in ready else "sits out the next battle"
                ui.row(row, member.design.name, state, partial(self._show, campaign, place), place == self.place)
                if can_go:
                    flip = partial(self.benched.symmetric_difference_update, {place})
                    controls.switch(ui, FRect(row.right + 10, y, 74, 36), "Fights", place not in self.benched, flip)
            y += 40
        button = FRect(x, y, width, 34)
        style: Style = "plain" if ready else "primary"
        ui.button(button, "Recruit", None if campaign.sortie else partial(self._recruit, button), style)
        return y + 46

    def _history(self, ui: Ui, x: float, y: float, width: float) -> float:
        """The latest first. Returns where it ends."""
        if history := self.campaign.history:
            y += ui.heading("Battles", x, y, width)
        for back, chapter in enumerate(reversed(history), 1):
            if ui.visible(row := FRect(x, y, width - 56, 28)):
                ui.row(row, chapter.title, "", partial(setattr, self, "chapter", -back), tip=chapter.verdict)
                ui.text(
                    chapter.outcome.capitalize(), x + width, row.centery, 14, OUTCOMES[chapter.outcome], True, "right"
                )
            y += 31
            for line in chapter.lines if self.chapter == -back else ():
                y += ui.paragraph(line, x + 10, y, width - 20, 12.5, theme.MUTED) + 3
        return y

    def _next_battle(self, ui: Ui, area: FRect) -> None:
        ui.fill(FRect(area.x, area.y - 4, area.width, 1), theme.LINE)
        sortie, main = self.campaign.sortie, FRect(area.x, area.bottom - 46, area.width, 46)
        y = area.y + ui.heading("Under way" if sortie else "Next battle", area.x, area.y, area.width)
        first, second = (FRect(area.x, y + 4 + 44 * row, area.width, 36) for row in (0, 1))
        if sortie:
            ui.text(sortie.title, area.x, first.centery, 15, bold=True, width=area.width)
            ui.button(second, "Call off", self._call_off, "danger")
            ui.button(main, "Continue the battle", partial(self._resume, sortie), "primary", size=16)
            return
        dialogs.select(self.app, first, "Scenario", self.scenarios, self.scenario, self._choose)
        dialogs.select(self.app, second, "Opponent", OPPONENTS, self.opponent, partial(setattr, self, "opponent"))
        ruleset, going = self.campaign.ruleset, self.going
        points = sum(ruleset.sheet(self.campaign.members[place].design).points for place in going)
        odds = f"Your {points} points against {self.enemy}" if going else "Nobody is picked to fight"
        ui.text(odds, area.x, second.bottom + 19, 13, theme.MUTED, width=area.width)
        ui.button(main, "Fight", self._fight if going else None, "primary", size=16)

    def _dossier(self, ui: Ui, area: FRect, member: Member) -> None:
        sheet, x, width = self.campaign.ruleset.sheet(member.design), area.x, area.width - 8
        with ui.scrolling("dossier", area) as scroll:
            style = "wreck" if member.lost else ""
            image, anchor = sprite(sheet.look, 0, sheet.base, sheet.height, 305, 64 * ui.scale, 24, style)
            ui.image(image, area.centerx - anchor[0] / ui.scale, scroll.y + 165 - anchor[1] / ui.scale)
            scroll.y += 195
            scroll.y += cards.card(ui, x, scroll.y, width, sheet.card, None, True) + 6
            for stat in self.campaign.career.dossier(member):
                ui.text(stat.label, x, scroll.y + 13, color=theme.MUTED)
                ui.text(stat.text, x + 150, scroll.y + 13, 16, theme.GOLD, True, "right")
                ui.text(stat.working, x + width, scroll.y + 13, 12, theme.MUTED, align="right", width=width - 170)
                scroll.y += 26

    def _shop(self, ui: Ui, area: FRect, member: Member) -> None:
        if self.campaign.sortie:
            ui.paragraph("Finish the battle under way first.", area.x, area.y + 10, area.width, 15, theme.MUTED)
            return
        rebuild, dismiss = columns(FRect(area.x, area.bottom - 42, area.width, 36), 2, 8)
        ui.button(dismiss, "Dismiss", partial(self._dismiss, member))
        if member.lost:
            ui.paragraph("This pilot is dead.", area.x, area.y + 10, area.width, 15, theme.MUTED)
            return
        ui.button(rebuild, "Rebuild", self._refit)
        width = area.width - 8
        with ui.scrolling("shop", FRect(area.topleft, (area.width, area.height - 50))) as scroll:
            for section, offers in groupby(self.offers, lambda offer: offer.section):
                scroll.y += ui.heading(section, area.x, scroll.y, width)
                for offer in offers:
                    action = None if offer.refusal else partial(self._buy, offer)
                    tip = ". ".join(filter(None, (offer.refusal, offer.detail)))
                    ui.row(FRect(area.x, scroll.y, width, 30), offer.label, offer.price, action, tip=tip)
                    scroll.y += 33
        if scroll.offset > max(scroll.content - area.height + 50, 0) + 1:  # the list has just grown shorter
            self.app.dirty = True
