"""The Map page of a war: the island, and beside it whatever is to be decided."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.jobs import Progress
from game.client.scenes.campaign_cards import ground_picture
from game.client.scenes.still import Still
from game.client.scenes.war.atlas import BOON_ICONS, Atlas, color_of
from game.client.scenes.war.chronicle import draw_news
from game.client.scenes.war.room import WarRoom
from game.client.scenes.war.squads import Picker, draw_squad
from game.client.ui import Ui, columns
from game.client.widgets import controls, dialogs
from game.engine.war import turns
from game.engine.war.muster import Muster, Squad
from game.engine.war.state import Clash, War
from game.engine.war.theater import AIMS, Place
from game.files.catalog import load_map
from game.schema import InputError

PANEL_WIDTH = 372
GROUND = (132, 84)
BUTTON = 42


class Front:
    """`manage` turns to a player's company."""

    def __init__(self, room: WarRoom, manage: Callable[[int], object]) -> None:
        self.app = room.app
        self.room = room
        self.manage = manage
        self.atlas = Atlas(self.app.jobs, partial(setattr, self, "chosen"))
        self.chosen = ""
        self._grounds: dict[str, Still] = {}
        self._pickers: dict[tuple[str, int], Picker] = {}
        self._shown: War = room.war

    def close(self) -> None:
        self.atlas.close()
        for ground in self._grounds.values():
            ground.close()

    def _keep_up(self) -> None:
        war = self.room.war
        if war is not self._shown:
            self._pickers = {}
            if (war.clash, len(war.dispatches)) != (self._shown.clash, len(self._shown.dispatches)):
                self.chosen = ""
        self._shown = war

    def _picker(self, attacker: int, key: str, seat: int) -> Picker:
        if (key, seat) not in self._pickers:
            muster = Muster(self.room.campaign.ruleset, self.room.war, attacker, key)
            self._pickers[key, seat] = Picker(self.room, muster, seat)
        return self._pickers[key, seat]

    def draw(self, ui: Ui, page: FRect) -> None:
        self._keep_up()
        war = self.room.war
        panel = FRect(page.right - PANEL_WIDTH, page.y, PANEL_WIDTH, page.height)
        frame = FRect(page.topleft, (page.width - PANEL_WIDTH - 12, page.height))
        attacker = war.clash.attacker if war.clash else war.person_deciding
        targets = [war.clash.place] if war.clash else [] if attacker is None else war.targets(attacker)
        key = self.chosen or (war.clash.place if war.clash else "")
        self.atlas.draw(ui, frame, war, key, attacker, targets)
        ui.box(panel, theme.PANEL, 10)
        inside = panel.inflate(-28, -24)
        top = self._draw_banner(ui, inside)
        foot = FRect(inside.x, inside.bottom - BUTTON, inside.width, BUTTON)
        with ui.scrolling("front", FRect(inside.x, top, inside.width + 10, foot.y - top - 8)) as scroll:
            if key:
                scroll.y += self._draw_place(ui, inside.x, scroll.y, inside.width, key)
                scroll.y += self._draw_squads(ui, inside.x, scroll.y, inside.width, key)
            else:
                scroll.y += self._draw_overview(ui, inside.x, scroll.y, inside.width)
        self._draw_orders(ui, foot)

    def _draw_banner(self, ui: Ui, area: FRect) -> float:
        """Whose turn it is. Returns where it ends."""
        war = self.room.war
        seat = war.clash.attacker if war.clash and war.clash.ticket else war.deciding
        if seat is None:
            seat, words = war.ranking[0], "The war is over"
        elif not war.clash:
            words = f"{war.name_of(seat)}'s turn"
        elif war.clash.ticket:
            words = f"{war.name_of(seat)} attacks {war.name_of(war.clash.defender)}"
        else:
            words = f"{war.name_of(seat)}, you are attacked"
        banner = FRect(area.topleft, (area.width, 38))
        ui.box(banner, theme.mix(theme.PANEL, color_of(seat), 0.28))
        ui.emblem(seat, banner.x + 19, banner.centery, 18)
        size = 17 if ui.measure(words, 17, True) < banner.width - 44 else 13
        ui.text(words, banner.x + 36, banner.centery, size, bold=True, width=banner.width - 42)
        return banner.bottom + 8

    def _draw_overview(self, ui: Ui, x: float, top: float, width: float) -> float:
        war = self.room.war
        y = top
        if war.person_deciding is not None:
            words = "Click a place that an arrow points at, to attack it. Whoever holds the most stars at the end wins."
            y += ui.paragraph(words, x, y, width, 14) + 8
            y += self._draw_company_link(ui, x, y, width, war.person_deciding)
        if not war.dispatches:
            y += ui.heading(war.theater.name, x, y, width)
            y += ui.paragraph(war.theater.about, x, y, width, 13.5, theme.MUTED)
        return y + draw_news(ui, x, y, width, war) - top

    def _draw_company_link(self, ui: Ui, x: float, y: float, width: float, seat: int) -> float:
        player = self.room.war.players[seat]
        damaged = sum(bool(pilot.damage) for pilot in player.pilots)
        facts = [f"{player.supply} supply", f"{damaged} damaged" * bool(damaged), "salvage" * bool(player.hulks)]
        detail = " · ".join(filter(None, facts))
        ui.row(FRect(x, y, width, 30), "Repairs", detail, partial(self.manage, seat), icon="wrench")
        return 36

    # The place that is chosen

    def _ground(self, place: Place, size: tuple[int, int], progress: Progress) -> pygame.Surface:
        try:
            return ground_picture(load_map(place.map, self.room.campaign.ruleset.rules.table), size, progress)
        except InputError:  # which is reported when the battle is opened
            return pygame.Surface(size)

    def _draw_place(self, ui: Ui, x: float, top: float, width: float, key: str) -> float:
        war = self.room.war
        place = war.theater.places[key]
        frame = FRect((x, top), GROUND)
        ui.box(frame, theme.INK, 8)
        ground = self._grounds.setdefault(place.map, Still(self.app.jobs))
        ground.draw(ui, frame, place.map, partial(self._ground, place))
        left = frame.right + 12
        room = x + width - left
        holder = war.holders.get(key)
        ui.text(place.name, left, top + 10, 17, bold=True, width=room)
        held = f"{'Home of' if war.is_home(key) else 'Held by'} {war.name_of(holder)}"
        ui.text(held, left, top + 31, 13, color_of(holder), True, width=room)
        stars = f"{place.stars} {'star' if place.stars == 1 else 'stars'}"
        ui.text(f"{stars} · {place.supply} supply a round", left, top + 52, 13, theme.GOLD, width=room)
        ui.text(f"{place.points} pts a side · {place.rounds} rounds", left, top + 72, 13, theme.MUTED, width=room)
        y = frame.bottom + 6
        if place.boon:
            ui.icon(BOON_ICONS[place.boon], x + 8, y + 9, 15, theme.GREEN)
            y += ui.paragraph(war.theater.boon_words(place.boon), x + 22, y, width - 22, 13, theme.GREEN)
        return y + ui.paragraph(AIMS[place.victory], x, y, width, 13) + 4 - top

    def _draw_squads(self, ui: Ui, x: float, top: float, width: float, key: str) -> float:
        war = self.room.war
        seat = war.person_deciding
        if war.clash:
            return self._draw_clash(ui, x, top, width, war.clash) if key == war.clash.place else 0
        if seat is None:
            return 0
        if obstacle := war.obstacle(seat, key):
            return 6 + ui.paragraph(f"{obstacle}.", x, top + 6, width, 13.5, theme.MUTED)
        picker = self._picker(seat, key, seat)
        defender = picker.muster.defender
        title = "The garrison" if defender is None else "Its best defense now"
        y = top + draw_squad(self.room, x, top, width, title, self._defense(seat, key))
        return y + self._draw_picker(ui, x, y, width, picker) - top

    def _draw_picker(self, ui: Ui, x: float, top: float, width: float, picker: Picker) -> float:
        y = top + picker.draw(ui, x, top, width) + 2
        return y + self._draw_company_link(ui, x, y, width, picker.seat) - top

    def _defense(self, attacker: int, key: str) -> Squad:
        muster = self._picker(attacker, key, attacker).muster
        if muster.defender is None:
            return muster.squad(None)
        return muster.squad(muster.defender, self._picker(attacker, key, muster.defender).names)

    def _draw_clash(self, ui: Ui, x: float, top: float, width: float, clash: Clash) -> float:
        war = self.room.war
        muster = Muster(self.room.campaign.ruleset, war, clash.attacker, clash.place)
        attack = muster.squad(clash.attacker, clash.attackers)
        y = top + draw_squad(self.room, x, top, width, f"{war.name_of(clash.attacker)} attacks", attack)
        if clash.ticket:
            defense = muster.squad(clash.defender, clash.defenders)
            y += draw_squad(self.room, x, y, width, f"{war.name_of(clash.defender)} defends", defense)
        elif (seat := war.person_deciding) is not None:
            y += self._draw_picker(ui, x, y, width, self._picker(clash.attacker, clash.place, seat))
        return y - top

    # The buttons

    def _draw_orders(self, ui: Ui, foot: FRect) -> None:
        room = self.room
        war = room.war
        seat = war.person_deciding
        other, main = columns(foot, 2, 8)
        if war.over:
            return
        if seat is not None:
            self._draw_choice(ui, other, main, seat)
        elif room.job:
            self._draw_progress(ui, foot)
        elif war.clash and war.clash.ticket and war.has_person(war.clash.parties):
            tip = "Bots play the battle for you, or the rest of it, and the result stands"
            ui.button(other, "Leave it to bots", room.leave_to_bots, tip=tip, icon="bot")
            ui.button(main, "Fight", room.fight, "primary", size=16, tip="Play the battle, or go on with it")
        elif room.paused:
            ui.button(foot, "Let the bots go on", room.go_on, "primary")

    def _draw_progress(self, ui: Ui, foot: FRect) -> None:
        share = self.room.job.share if self.room.job else None
        words = "The bots are deciding" if share is None else "Bots are playing the battle"
        ui.text(words, foot.x, foot.y + 10, 13.5, theme.MUTED)
        controls.bar(ui, FRect(foot.x, foot.y + 26, foot.width - 100, 8), share or 0, theme.BLUE)
        ui.button(FRect(foot.right - 88, foot.y + 3, 88, 36), "Stop", self.room.stop)

    def _draw_choice(self, ui: Ui, other: FRect, main: FRect, seat: int) -> None:
        war = self.room.war
        act = partial(self.room.act, seat)
        if clash := war.clash:
            picker = self._picker(clash.attacker, clash.place, seat)
            words = "The attacker takes it without a battle, and no suit is damaged."
            title = f"Give up {picker.muster.place.name}?"
            ask = partial(dialogs.confirm, self.app, title, words, "Give it up", partial(act, turns.withdraw))
            ui.button(other, "Withdraw", ask, tip=words)
            verb, fault, go = "Defend", picker.fault, partial(act, turns.defend, picker.names)
        else:
            words = f"No attack this turn. Each suit mends {war.theater.prices.rest:.0%} of its health for nothing."
            ask = partial(dialogs.confirm, self.app, "Rest this turn?", words, "Rest", partial(act, turns.rest))
            ui.button(other, "Rest instead", ask, tip=words)
            if self.chosen not in war.targets(seat):
                ui.button(main, "Attack", None, size=16, tip="First click a place that an arrow points at")
                return
            picker = self._picker(seat, self.chosen, seat)
            verb, fault, go = "Attack", picker.fault, partial(act, turns.attack, self.chosen, picker.names)
        ui.button(main, verb, None if fault else go, "primary", size=16, tip=fault)
        if fault:
            ui.pill(fault, (other.x + main.right) / 2, main.y - 16, theme.RED, theme.INK, 12)
