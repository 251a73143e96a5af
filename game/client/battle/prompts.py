"""A defender's choice: the prompt, and the standing orders that answer it unasked."""

import math
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from pygame import FRect

from game.client import theme
from game.client.battle import cards, option_rows
from game.client.battle.deciding import Deciding
from game.client.widgets import controls
from game.client.widgets.ui import LEADING, Ui
from game.engine.advice import TEMPERAMENTS
from game.engine.battle import Battle
from game.engine.components import SIDES
from game.engine.orders import Choice, Decision, Kind, Order

if TYPE_CHECKING:
    from game.client.battle.play import PlayScreen

STANDING = (
    Choice("ask", "Ask"),
    Choice("always", "Always"),
    Choice("lethal", "Only if lethal"),
    Choice("never", "Never"),
)
WIDTH = 600


def standing_key(decision: Decision) -> str:
    return f"{SIDES[decision.side]}: {decision.standing}"


def standing_answer(battle: Battle, orders: dict[str, str]) -> Order | None:
    decision = battle.decision
    mode = orders.get(standing_key(decision), "ask") if decision and decision.standing else "ask"
    if decision is None or mode == "ask":
        return None
    role = "yes" if mode == "always" or (mode == "lethal" and decision.lethal) else "no"
    fitting = [o.order for o in battle.options if o.role == role and o.kind is Kind.PICK and not o.refusal]
    if len(fitting) > 1:
        advised = battle.ruleset.advisor.advise(battle, TEMPERAMENTS["steady"], Random(0), len(battle.options))
        fitting = [advice.order for advice in advised if advice.order in fitting] or fitting
    return fitting[0] if fitting else None


def _clear_of_the_fight(ui: Ui, screen: "PlayScreen", deciding: Deciding, height: float) -> FRect:
    """At the foot of the table if that hides neither fighter. It moves only when it has to."""
    area, boxes = screen.area, screen.view.boxes
    lefts = (area.centerx - WIDTH / 2, area.right - WIDTH - 10, area.x + 10)
    places = [FRect(x, y, WIDTH, height) for y in (area.bottom - 58 - height, area.y + 52) for x in lefts]
    fighters = [boxes[uid].inflate(40, 70) for uid in screen.fighters if uid in boxes]
    hidden = [sum(math.prod(ui.pixels(place).clip(box).size) for box in fighters) for place in places]
    if hidden[deciding.prompt_place] > min(hidden):
        deciding.prompt_place = hidden.index(min(hidden))
    return places[deciding.prompt_place]


def draw(ui: Ui, screen: "PlayScreen", deciding: Deciding, decision: Decision) -> None:
    area, inner, tray = screen.area, WIDTH - 36, screen.stage.facts.tray
    options = [option for option in deciding.options if option.kind is not Kind.AIM]
    head = len(ui.lines(decision.prompt, inner - 24, 15, True)) * 15 * LEADING + 26 + cards.tray_height(tray)
    rows = ui.scrolls["prompt"].content if "prompt" in ui.scrolls else 0
    body = min(rows or len(options) * 39, area.height * 0.55)
    rect = _clear_of_the_fight(ui, screen, deciding, round(head + body + 12 + 36 * bool(decision.standing)))
    ui.hot(rect)
    ui.box(rect, theme.PANEL, 11, theme.SIDE[decision.side])
    x = rect.x + 18
    ui.emblem(decision.side, x + 7, rect.y + 25, 15)
    y = rect.y + 22 + ui.paragraph(decision.prompt, x + 24, rect.y + 14, inner - 24, 15, bold=True)
    cards.tray(ui, x, y, inner, tray)
    with ui.scrolling("prompt", FRect(rect.x, rect.y + head, WIDTH - 4, body)) as scroll:
        scroll.y += option_rows.rows(ui, deciding, x, scroll.y, inner, options, 36)
    screen.app.dirty |= scroll.content != rows
    if decision.standing:
        key = standing_key(decision)
        ui.text(decision.standing, x, rect.bottom - 25, 12, theme.MUTED, width=inner - 352)
        ui.hot(FRect(x, rect.bottom - 38, inner - 352, 26), "Standing order", tip="How to answer this from now on")
        choose = partial(screen.set_standing, key)
        controls.segments(
            ui, FRect(x + inner - 348, rect.bottom - 38, 348, 26), STANDING, screen.standing.get(key, "ask"), choose, 11
        )
