"""The panel beside the table: a card, the tool's controls, and room for the log."""

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards, force_list
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool
from game.client.ui import Ui
from game.client.widgets import likeness
from game.engine.standings import aim_of

WIDTH = 348
MARGIN = 16
INNER = WIDTH - 2 * MARGIN
LEAST_CARD = 240
LEAST_LOG = 106
FOOT = 74


def foot_of(panel: FRect) -> FRect:
    """The place of the main button."""
    return FRect(panel.x + MARGIN, panel.bottom - 56, INNER, 44)


class SidePanel:
    def __init__(self, app: App, stage: Stage) -> None:
        self.app = app
        self.stage = stage
        self._tool: Tool | None = None  # whose pinned part was last drawn
        self._pinned_height = 0.0

    def carded(self, tool: Tool) -> str:
        """Whose card the panel shows. A tool's controls are never put under another unit's card."""
        stage = self.stage
        return tool.subject() or stage.hovered or stage.selected or stage.acting

    def draw(self, ui: Ui, rect: FRect, tool: Tool) -> FRect | None:
        """Returns the place that is left for the log, if there is one."""
        ui.panel(rect)
        x = rect.x + MARGIN
        room = rect.height - FOOT
        # The pinned part only grows within a decision, so that nothing jitters as previews come and go.
        last_pinned = self._pinned_height if tool is self._tool else 0
        last_content = ui.scrolls["panel"].content if "panel" in ui.scrolls else 0
        height = min(max(last_content, LEAST_CARD), room - max(last_pinned, LEAST_LOG))
        top = FRect(rect.x, rect.y + 8, rect.width, height)
        with ui.scrolling("panel", top) as scroll:
            if tool.shows_a_card:
                scroll.y += self._draw_card(ui, x, scroll.y, tool)
            scroll.y += tool.panel(ui, x, scroll.y, INNER)
        self._tool = tool
        self._pinned_height = max(last_pinned, tool.pinned(ui, x, top.bottom, INNER))
        if scroll.content != last_content or self._pinned_height != last_pinned:
            self.app.dirty = True  # the next frame makes room
        y = top.bottom + self._pinned_height
        spare = top.y + room - y
        if spare < LEAST_LOG / 2:
            return None
        ui.fill(FRect(x, y + 2, INNER, 1), theme.LINE)
        ui.heading("Battle log", x, y + 4, INNER)
        return FRect(x, y + 30, INNER, spare - 28)

    def _draw_card(self, ui: Ui, x: float, y: float, tool: Tool) -> float:
        stage = self.stage
        uid = self.carded(tool)
        if unit := stage.facts.units.get(uid):
            weapons_follow = tool.lists_weapons and uid == tool.subject()
            return cards.card(
                ui, x, y, INNER, stage.card(uid), not weapons_follow, likeness.of_unit(unit), tool.planned_card()
            )
        heading = ui.heading(stage.setup.name, x, y, INNER)
        aim = aim_of(stage.setup.mission, stage.setup.lineup)
        return heading + ui.paragraph(aim, x, y + heading, INNER, 13.5) + 10

    def draw_second_card(self, ui: Ui, tool: Tool, listed: str, beside_the_list: bool) -> None:
        """While a tool keeps the panel, the card of a unit that is `listed` or selected floats over the table."""
        stage = self.stage
        uid = listed or stage.selected
        if uid not in stage.facts.units or uid == self.carded(tool) or not tool.subject():
            return
        card = stage.card(uid)
        side = stage.facts.units[uid].side
        miniature = likeness.of_unit(stage.facts.units[uid])
        with ui.clipped(FRect()):  # only to measure it
            height = cards.card(ui, 0, 0, INNER, card, True, miniature)
        left = stage.area.x + (force_list.WIDTH + 18 if beside_the_list else 10)
        rect = FRect(left, stage.area.y + 10, WIDTH, height + 20)
        ui.hotspot(rect)
        ui.box(rect, theme.PANEL, 9, theme.SIDE[side])
        cards.card(ui, rect.x + MARGIN, rect.y + 10, INNER, card, True, miniature)
