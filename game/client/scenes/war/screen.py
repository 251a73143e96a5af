"""A campaign that is a war: its map, its companies, its standings and its history, a page for each."""

from functools import partial

from pygame import FRect

from game.client.app import App
from game.client.scenes.campaign_frame import CampaignFrame
from game.client.scenes.war.chronicle import Report, draw_history
from game.client.scenes.war.company import Companies
from game.client.scenes.war.front import Front
from game.client.scenes.war.primer import Primer
from game.client.scenes.war.room import WarRoom
from game.client.scenes.war.standings import draw_standings, draw_strip
from game.client.ui import Ui
from game.client.widgets.controls import BarButton
from game.files.campaigns import Campaign

PAGES = {
    "Map": "Attack and defend",
    "Companies": "Repair, recruit, refit and use salvage, and read each pilot's history",
    "Standings": "Who is winning, and the best pilots",
    "History": "Every turn, and each battle's replay",
}


class WarScreen(CampaignFrame):
    def __init__(self, app: App, campaign: Campaign) -> None:
        self.room = WarRoom(app, campaign)
        super().__init__(self.room, PAGES)
        self.front = Front(self.room, self._manage)
        self.companies = Companies(self.room)
        self._reported = 0  # the turns that had been taken when a report was last opened
        self._ended = False  # whether the ending has been turned to
        self._seated: int | None = None  # the last person whose turn it was

    def _manage(self, seat: int) -> None:
        self.companies.seat = seat
        self.turn_to("Companies")

    def closed(self) -> None:
        self.room.stop()
        self.front.close()

    def tick(self, seconds: float) -> bool:
        room = self.room
        war = room.war
        changed = super().tick(seconds)
        if war.unread and len(war.dispatches) > self._reported:
            self._reported = len(war.dispatches)
            self.app.open(Report(room))
        elif war.over and not self._ended:
            self._ended = changed = True
            self.turn_to("Standings")
        if (seat := war.person_deciding) is not None and seat != self._seated:
            self.companies.seat = self._seated = seat
        room.keep_going()
        return changed or room.job is not None

    def bar_buttons(self) -> list[BarButton]:
        explain = partial(self.app.open, Primer(self.app, self.room.war))
        return [("How a war is played", explain, ""), *super().bar_buttons()]

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        draw_strip(ui, area, self.room.war)

    def draw_page(self, ui: Ui, page: FRect) -> None:
        if self.page == "Companies":
            self.companies.draw(ui, page)
        elif self.page == "Standings":
            draw_standings(ui, page, self.room)
        elif self.page == "History":
            draw_history(ui, page, self.room)
        else:
            self.front.draw(ui, page)
