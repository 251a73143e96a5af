"""The prompt in which a defender chooses, and sets a standing order."""

from functools import partial
from itertools import product

from pygame import FRect

from game.client import theme
from game.client.battle import dice_tray, option_rows
from game.client.battle.draft import Draft
from game.client.ui import LEADING, Ui
from game.client.view.labels import area_hidden
from game.client.view.marks import Marks
from game.client.widgets import controls
from game.engine.battle import Battle
from game.engine.options import Choice, Kind
from game.engine.standing_orders import Answer
from game.engine.views import Pool

ANSWERS = (
    Choice(Answer.ASK, "Ask"),
    Choice(Answer.ALWAYS, "Always"),
    Choice(Answer.IF_LETHAL, "Only if lethal"),
    Choice(Answer.NEVER, "Never"),
)
WIDTH = 600
INNER = WIDTH - 36
ROW = 36
ANSWERS_WIDTH = 348


def _last_fighters(battle: Battle) -> set[str]:
    """The units in the latest order that had a target."""
    for step in reversed(battle.steps[-20:]):
        if target := getattr(step.order, "target", ""):
            return {step.order.unit, target}
    return set()


class Prompt:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.stage = draft.stage
        self.decision = draft.decision
        self.fighters = {draft.decision.unit, *_last_fighters(draft.battle)}
        self._place = 0  # among those that it can have

    @property
    def pools(self) -> tuple[Pool, ...]:
        """The dice that it asks about."""
        waiting = self.stage.playback.bout.pending
        return self.stage.facts.tray or (waiting.pools if waiting else ())

    def _clear_of_the_fight(self, ui: Ui, height: float) -> FRect:
        """At the foot of the table if that hides no fighter. It moves only when it has to."""
        area = self.stage.area
        tops = (self.stage.floor - height, area.y + 52)
        lefts = (area.centerx - WIDTH / 2, area.right - WIDTH - 10, area.x + 10)
        places = [FRect(left, top, WIDTH, height) for top, left in product(tops, lefts)]
        boxes = Marks(ui, self.stage.view).figure_boxes()
        fighters = [box.inflate(40, 70) for uid, box in boxes.items() if uid in self.fighters]
        hidden = [area_hidden(place, fighters) for place in places]
        if hidden[self._place] > min(hidden):
            self._place = hidden.index(min(hidden))
        return places[self._place]

    def draw(self, ui: Ui) -> None:
        decision = self.decision
        tray = self.pools
        options = [option for option in self.draft.options if option.kind is not Kind.AIM]
        question = len(ui.lines(decision.prompt, INNER - 24, 15, True)) * 15 * LEADING
        head = question + 26 + dice_tray.height(ui, INNER, tray)
        last_content = ui.scrolls["prompt"].content if "prompt" in ui.scrolls else 0
        body = min(last_content or len(options) * (ROW + 3), self.stage.area.height * 0.55)
        foot = 48 if decision.standing else 12
        rect = self._clear_of_the_fight(ui, round(head + body + foot))
        ui.hotspot(rect)
        ui.box(rect, theme.PANEL, 11, theme.SIDE[decision.side])
        x = rect.x + 18
        ui.emblem(decision.side, x + 7, rect.y + 25, 15)
        ui.paragraph(decision.prompt, x + 24, rect.y + 14, INNER - 24, 15, bold=True)
        dice_tray.draw(ui, x, rect.y + 22 + question, INNER, tray)
        with ui.scrolling("prompt", FRect(rect.x, rect.y + head, WIDTH - 4, body)) as scroll:
            scroll.y += option_rows.rows(ui, self.draft, x, scroll.y, INNER, options, ROW)
        if scroll.content != last_content:
            self.draft.app.dirty = True  # the next frame makes room
        if decision.standing:
            self._draw_standing_order(ui, FRect(x, rect.bottom - 38, INNER, 26))

    def _draw_standing_order(self, ui: Ui, row: FRect) -> None:
        match = self.draft.sender.match
        side = self.decision.side
        name = self.decision.standing
        label = FRect(row.x, row.y, row.width - ANSWERS_WIDTH - 4, row.height)
        ui.text(name, label.x, label.centery, 12, theme.MUTED, width=label.width)
        ui.hotspot(label, "Standing order", tip="How to answer this from now on")
        set_answer = partial(match.set_standing_order, side, name)
        cells = FRect(row.right - ANSWERS_WIDTH, row.y, ANSWERS_WIDTH, row.height)
        controls.segments(
            ui, cells, ANSWERS, match.standing.answer(side, name), lambda key: set_answer(Answer(key)), 11
        )
