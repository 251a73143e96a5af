"""The Companies page of a war: each player's pilots and their histories, and what supply can do for them."""

from functools import partial

from pygame import FRect

from game.bots.players import PERSON
from game.client import theme
from game.client.scenes.campaign_member import draw_deeds, draw_dossier, draw_offers
from game.client.scenes.campaign_refit import RefitDialog
from game.client.scenes.war.room import WarRoom
from game.client.scenes.war.squads import draw_condition
from game.client.ui import Action, Ui, columns
from game.client.widgets import controls, dialogs
from game.client.widgets.players import PLAYERS
from game.client.widgets.waiting import wait_for
from game.engine.campaign import Offer
from game.engine.options import Choice
from game.engine.schemas import Design
from game.engine.views import Stat
from game.engine.war.depot import Depot
from game.engine.war.state import Pilot
from game.files import wars
from game.files.catalog import roster

ROW = 42


def record_of(depot: Depot, pilot: Pilot) -> list[Stat]:
    rules = depot.war.theater.experience
    levels = depot.levels(pilot)
    ahead = "" if levels == rules.most_levels else f"the next level at {(levels + 1) * rules.level}"
    counts = f"counts as {depot.points(pilot.design)} pts in a squad" if levels else ""
    return [
        Stat("level", "Levels earned", levels, str(levels), counts),
        Stat("experience", "Experience", pilot.experience, str(pilot.experience), ahead),
        Stat("kills", "Kills", pilot.kills, str(pilot.kills), f"battles fought: {pilot.battles}"),
    ]


class Companies:
    """It shows the company in `seat`, and that player's pilot of the name `chosen`."""

    def __init__(self, room: WarRoom) -> None:
        self.app = room.app
        self.room = room
        self.seat = 0
        self.chosen = ""

    def _offer(self, depot: Depot, section: str, label: str, price: int, detail: str = "") -> Offer:
        words = f"{price} supply" if price > 0 else f"+{-price} supply"
        refusal = "A bot runs this company" if depot.player.bot else depot.obstacle(price)
        return Offer(label, section, label, words, detail, refusal)

    def _offers(self, depot: Depot, pilot: Pilot | None) -> dict[Offer, Action]:
        act = partial(self.room.act, self.seat)
        offer = partial(self._offer, depot)
        damaged = [each for each in depot.player.pilots if each.damage]
        offers: dict[Offer, Action] = {}
        for each in damaged:
            repair = offer("Repairs", f"Repair {each.name}'s {each.design.name}", depot.repair_price(each))
            offers[repair] = partial(act, Depot.repair, [each.name])
        if len(damaged) > 1:
            everything = offer("Repairs", "Repair all", sum(map(depot.repair_price, damaged)))
            offers[everything] = partial(act, Depot.repair, [each.name for each in damaged])
        for number, hulk in enumerate(depot.player.hulks, 1):
            section = f"Salvage {number}: {hulk.name}"
            if pilot:
                detail = f"{pilot.name} flies it as new, and the {pilot.design.name} becomes salvage"
                restore = offer(section, f"Restore it for {pilot.name}", depot.restoring_price(hulk, pilot), detail)
                offers[restore] = partial(act, Depot.restore, hulk, pilot.name)
            offers[offer(section, "Break it up", -depot.scrap_price(hulk))] = partial(act, Depot.scrap, hulk)
        return offers

    def _recruits(self, depot: Depot) -> dict[Choice, Design]:
        """The dearest that the player can afford come first."""
        designs = {key: design for key, design in roster(depot.ruleset).items() if not depot.recruit_refusal(design)}
        prices = {key: depot.recruit_price(design) for key, design in designs.items()}
        found = {}
        supply = depot.player.supply
        for key in sorted(designs, key=lambda key: (prices[key] > supply, abs(supply - prices[key]))):
            card = depot.ruleset.designing.sheet(designs[key]).card
            price = f"{prices[key]} supply" + " (too dear)" * (prices[key] > supply)
            arms = ", ".join(weapon.label for weapon in card.weapons)
            found[Choice(key, card.name, f"{arms} · {card.points} · {price}")] = designs[key]
        return found

    def _offer_recruits(self, under: FRect, recruits: dict[Choice, Design]) -> None:
        designs = {choice.key: design for choice, design in recruits.items()}

        def join(key: str) -> None:
            self.room.act(self.seat, Depot.recruit, designs[key], news=f"A {designs[key].name} has joined")

        self.app.open(dialogs.Popup(self.app, under, list(recruits), join))

    def _refit(self, depot: Depot, pilot: Pilot) -> None:
        save = partial(wars.act, self.room.campaign.path, self.seat, Depot.refit, pilot.name)
        self.app.open(
            RefitDialog(self.app, depot.ruleset, "Refit", partial(depot.plan_refit, pilot.name), save, self.seat)
        )

    def _offer_swaps(self, under: FRect, depot: Depot, pilot: Pilot) -> None:
        others = [Choice(each.name, each.name, each.design.name) for each in depot.player.pilots if each is not pilot]
        self.app.open(dialogs.Popup(self.app, under, others, partial(self.room.act, self.seat, Depot.swap, pilot.name)))

    def _dismiss(self, pilot: Pilot) -> None:
        words = "The pilot and their experience will be gone for good. The suit becomes salvage."
        dismiss = partial(self.room.act, self.seat, Depot.dismiss, pilot.name)
        dialogs.confirm(self.app, f"Dismiss {pilot.name}?", words, "Do it", dismiss)

    def _hand_over(self, key: str) -> None:
        self.room.change(wars.hand_over, self.seat, None if key == PERSON else key)

    # Drawing

    def draw(self, ui: Ui, page: FRect) -> None:
        depot = self.room.depot(self.seat)
        pilots = depot.player.pilots
        pilot = next((each for each in pilots if each.name == self.chosen), pilots[0] if pilots else None)
        panels = columns(page, 3, 12)
        for panel in panels:
            ui.box(panel, theme.PANEL, 10)
        left, middle, right = (panel.inflate(-28, -20) for panel in panels)
        self._draw_roster(ui, left, depot, pilot)
        if pilot:
            sheet = depot.ruleset.designing.sheet(depot.fielded(pilot))
            health, *others = sheet.card.meters
            left_over = health._replace(left=max(health.full - pilot.damage, 0))  # a wreck would be fielded with 1
            sheet = sheet._replace(card=sheet.card._replace(meters=(left_over, *others)))
            draw_dossier(ui, middle, sheet, self.seat, not depot.condition(pilot), record_of(depot, pilot))
        self._draw_shop(ui, right, depot, pilot)

    def _draw_roster(self, ui: Ui, area: FRect, depot: Depot, chosen: Pilot | None) -> None:
        players = [Choice(str(seat), player.name) for seat, player in enumerate(depot.war.players)]
        tabs = FRect(area.x, area.y + 4, area.width, 32)
        controls.segments(ui, tabs, players, str(self.seat), lambda key: setattr(self, "seat", int(key)))
        x, width = area.x, area.width - 8
        with ui.scrolling("roster", FRect(x, tabs.bottom + 10, area.width, area.height - 46)) as scroll:
            for pilot in depot.player.pilots:
                row = FRect(x + ROW, scroll.y, width - ROW, ROW - 4)
                self.room.portrait(ui, x, row.y, row.height, pilot.design, self.seat)
                condition = depot.condition(pilot)
                facts = [pilot.design.name, f"level {depot.levels(pilot)}" * bool(depot.levels(pilot))]
                detail = " · ".join(filter(None, (*facts, "" if condition else "wrecked")))
                ui.row(row, pilot.name, detail, partial(setattr, self, "chosen", pilot.name), pilot is chosen)
                draw_condition(ui, FRect(row.x + 10, row.bottom - 7, row.width - 20, 3), condition)
                scroll.y += ROW
            if chosen:
                scroll.y += 6 + draw_deeds(ui, x, scroll.y + 6, width, chosen.name, chosen.deeds)

    def _draw_shop(self, ui: Ui, area: FRect, depot: Depot, pilot: Pilot | None) -> None:
        war, player = depot.war, depot.player
        ui.icon("crate", area.x + 12, area.y + 20, 22, theme.GOLD)
        ui.text(f"{player.supply} supply", area.x + 32, area.y + 20, 19, theme.GOLD, True)
        played_by = FRect(area.right - 180, area.y + 4, 180, 32)
        dialogs.select(self.app, played_by, "Played by", PLAYERS, player.bot or PERSON, self._hand_over)
        aid = f", with {war.aid(self.seat)} of aid for trailing" if war.aid(self.seat) else ""
        outlook = f"Next round: +{war.income(self.seat)}{aid}" if war.round < war.rounds else "This is the last round"
        ui.text(depot.closed or outlook, area.x, area.y + 52, 13, theme.MUTED, width=area.width)
        offers = self._offers(depot, pilot)
        shop = FRect(area.x, area.y + 68, area.width, area.height - 118)
        draw_offers(self.app, shop, list(offers), lambda offer: offers[offer]())
        if not offers:
            ui.paragraph(
                "No suit needs repair, and there is no salvage.", shop.x, shop.y + 8, shop.width, 14, theme.MUTED
            )
        recruit, refit, swap, dismiss = columns(FRect(area.x, area.bottom - 42, area.width, 36), 4)
        allowed = not (depot.closed or player.bot)
        offer_recruits = partial(self._offer_recruits, recruit)
        find_recruits = partial(wait_for, self.app, partial(self._recruits, depot), offer_recruits)
        ui.button(recruit, "Recruit", find_recruits if allowed else None)
        ui.button(refit, "Refit", partial(self._refit, depot, pilot) if allowed and pilot else None)
        trade = partial(self._offer_swaps, swap, depot, pilot) if allowed and pilot and player.pilots[1:] else None
        ui.button(swap, "Swap", trade, tip="Change suits with another pilot, for nothing")
        ui.button(dismiss, "Dismiss", partial(self._dismiss, pilot) if allowed and pilot else None)
