"""The editor's Balance dialog: searching for the moves that make the table fair."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.editor.running import Running
from game.client.editor.terms import Terms
from game.client.editor.win_rates import draw_estimate
from game.client.ui import Ui
from game.client.widgets import controls
from game.client.widgets.dialogs import foot_of
from game.lab.crew import Crew
from game.lab.mending.balance import DEFAULT_BATTLES, Balancing, balance
from game.table.layout import Layout

ABOUT = (
    "Bots search for the fewest and smallest moves of pieces and objectives that make the table fair. "
    "It may take a few minutes. What is locked stays put, and nothing moves until you accept it."
)
TRIMMING = "The bots are now trying to do with a move fewer. You can stop here, and keep these."


def outcome_words(found: Balancing) -> str:
    if found.finished or found.mended:
        return found.words
    return f"Stopped after {found.battles:,} bot battles. Nothing is confirmed."


def _progress_words(found: Balancing | None) -> str:
    if found is None:
        return "The bots are studying the table."
    return f"{found.words} {TRIMMING}" if found.mended and found.moves else found.words


class Balancer(Running[Balancing]):
    """It begins as it opens. `offer` is given the moves, if the player asks to see them."""

    most_battles = DEFAULT_BATTLES

    def __init__(self, app: App, layout: Layout, terms: Terms, offer: Callable[[Balancing], object]) -> None:
        super().__init__(app)
        self.name = layout.name
        self.offer = offer

        def search(crew: Crew) -> Iterator[Balancing]:
            return balance(terms.plan(layout), crew, 0, self.most_battles, terms.lineups)

        self.play(search, self.most_battles)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, f"Balancing {self.name}", 640, 480)
        room = FRect(body.x, body.y, body.width, body.height - 52)
        with ui.scrolling("balancing", room) as scroll:
            scroll.y += self._draw_state(ui, room.x, scroll.y, room.width - 14)
            if self.latest:
                scroll.y += _draw_results(ui, room.x, scroll.y, room.width - 14, self.latest)
        self._draw_buttons(ui, body)

    def _draw_state(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Gives the height that it took."""
        found = self.latest
        if self.fault:
            return ui.paragraph(self.fault, x, y, width, color=theme.RED) + 16
        if found and not self.is_running:
            color = theme.GREEN if found.mended else theme.GOLD
            return ui.paragraph(outcome_words(found), x, y, width, 16, color, bold=True) + 16
        height = ui.paragraph(ABOUT, x, y, width, 13, theme.MUTED) + 12
        controls.bar(ui, FRect(x, y + height, width, 8), found.share if found else 0, theme.BLUE)
        height += 16
        return height + ui.paragraph(_progress_words(found), x, y + height, width) + 16

    def _draw_buttons(self, ui: Ui, body: FRect) -> None:
        left, right = foot_of(body, 2)
        found = self.latest
        ui.button(left, "Cancel" if self.is_running else "Close", self.close)
        if self.is_running:
            ui.button(right, "Stop here", self.stop if found else None, tip="Keep the best moves so far")
        elif found and found.moves:
            label = "Show the moves" if found.mended else "Show the best try"
            ui.button(right, label, self.then(partial(self.offer, found)), "primary" if found.mended else "plain")


def _draw_results(ui: Ui, x: float, top: float, width: float, found: Balancing) -> float:
    y = top
    for title, estimate in (("As it is: ", found.before), ("With the moves: ", found.moves and found.after)):
        if estimate:
            draw_estimate(ui, FRect(x, y, width, 40), title, estimate)
            y += 48
    if found.moves:
        y += ui.heading("The moves" if found.mended else "The best moves so far", x, y, width)
    for move in found.moves:
        y += ui.paragraph(move.words, x, y, width, 13) + 4
    return y - top
