"""Trouble that stays in view until it is mended."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.battle import force_list, menus, refereeing
from game.client.battle.panel import Panel
from game.client.battle.sender import Sender
from game.client.ui import LEADING, Action, Ui
from game.engine.components import BATTLE, Dice
from game.engine.orders import TypeDice

TEXT_WIDTH = 410
BUTTON_WIDTH = 146


class Troubles(Panel):
    """A record that cannot be saved, and a bot whose order was refused."""

    def draw(self, ui: Ui) -> None:
        top = self.stage.area.y + 54
        if error := self.match.journal.error:
            save = partial(menus.save_elsewhere, self.app, self.match)
            top += self._draw_trouble(ui, top, f"Not saved: {error}", [("Save elsewhere", save)])
        if self.match.held_up:
            self._draw_trouble(ui, top, self.match.held_up, self._remedies())

    def _remedies(self) -> list[tuple[str, Action]]:
        if not self.match.battle.state[BATTLE][Dice].typed:
            return [("Try again", self.match.try_again)]
        sender = Sender(self.app, self.match)
        return [
            ("Type them again", partial(refereeing.ask_for_dice, sender)),
            ("Roll for me", partial(sender.give, TypeDice())),
        ]

    def _draw_trouble(self, ui: Ui, top: float, text: str, buttons: Sequence[tuple[str, Action]]) -> float:
        text_height = len(ui.lines(text, TEXT_WIDTH)) * 14 * LEADING
        rect = FRect(0, top, TEXT_WIDTH + 24 + len(buttons) * BUTTON_WIDTH, text_height + 26)
        rect.centerx = self.stage.area.centerx
        rect.x = max(rect.x, self.stage.area.x + force_list.WIDTH + 20)
        ui.hotspot(rect)
        ui.box(rect, theme.INK, 9, theme.RED)
        ui.paragraph(text, rect.x + 16, rect.y + 13, TEXT_WIDTH, color=theme.RED)
        x = rect.right - len(buttons) * BUTTON_WIDTH
        for label, action in buttons:
            ui.button(FRect(x, rect.centery - 16, BUTTON_WIDTH - 8, 32), label, action, "primary")
            x += BUTTON_WIDTH
        return rect.height + 6
