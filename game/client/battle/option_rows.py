"""A decision's options as controls: rows in the side panel or a prompt, and the main button."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.client import theme
from game.client.battle import cards
from game.client.widgets import controls
from game.client.widgets.ui import Action, Ui, columns
from game.engine.components import SIDES
from game.engine.orders import Decision, Kind, Option, label_of

if TYPE_CHECKING:
    from game.client.battle.deciding import Deciding

SPATIAL = (Kind.MOVE, Kind.PLACE)


def _stepper(ui: Ui, deciding: "Deciding", rect: FRect, option: Option) -> tuple[Action, str]:
    order = option.order
    value = deciding.numbers.get(order, min(max(order.count, option.least), option.most))
    controls.stepper(
        ui, rect, option.label, value, option.least, option.most, partial(deciding.numbers.__setitem__, order)
    )
    words = label_of(option.choices, str(value), option.detail)
    return partial(deciding.choose, option, order._replace(count=value)), words


def _switches(ui: Ui, deciding: "Deciding", x: float, top: float, width: float, option: Option) -> float:
    y, order = top, deciding.picked(option)
    for key, label, detail in option.choices:
        if ui.visible(line := FRect(x, y, width, 24)):
            controls.switch(ui, line, label, key in order.picks, partial(deciding.toggle, option, key), detail)
        y += 26
    preview = deciding.battle.preview(order) if len(order.picks) >= option.least else None
    if preview and (preview.odds or preview.lines or preview.refusal):
        y += cards.preview(ui, x, y, width, option.label, preview)
    return y - top


def _confirming(deciding: "Deciding", option: Option) -> Action | None:
    order = deciding.picked(option)
    return partial(deciding.choose, option, order) if len(order.picks) >= option.least else None


def rows(
    ui: Ui, deciding: "Deciding", x: float, top: float, width: float, options: Sequence[Option], tall: float = 30
) -> float:
    y = top
    for option in options:
        action: Action | None = partial(deciding.take_up if option.kind in SPATIAL else deciding.choose, option)
        room, detail = width, option.refusal or option.detail
        if option.refusal:
            action = None
        elif option.kind is Kind.NUMBER:
            room = width - 108
            action, detail = _stepper(ui, deciding, FRect(x + width - 104, y, 104, tall), option)
        elif option.kind is Kind.SEVERAL:
            y += _switches(ui, deciding, x, y, width, option)
            action = _confirming(deciding, option)
            if option is deciding.several and deciding.in_foot:
                continue
        if ui.visible(row := FRect(x, y, room, tall)):
            chosen = bool(deciding.spatial and deciding.spatial.order == option.order)
            ui.row(row, option.label, detail, action, chosen, option.refusal)
        y += tall + 3
    return y - top


def panel(ui: Ui, deciding: "Deciding", x: float, top: float, width: float) -> float:
    """Every option that is not an attack, the main button, or the only way to move."""
    decision, options = deciding.battle.decision, deciding.options
    unlisted = (Kind.AIM, Kind.MOVE) if sum(option.kind in SPATIAL for option in options) == 1 else (Kind.AIM,)
    listed = [option for option in options if option.kind not in unlisted and option.role != "end"]
    if deciding.lists_weapons or len(listed) > 8:
        listed = [option for option in listed if option.role != "select"]  # the force list has them
    if not listed or not decision or decision.reaction:
        return 0
    heading = 0 if deciding.lists_weapons else ui.heading(decision.prompt, x, top, width)
    return heading + rows(ui, deciding, x, top + heading, width, listed)


def foot(ui: Ui, deciding: "Deciding", rect: FRect, decision: Decision) -> None:
    ends, accent = [option for option in deciding.options if option.role == "end"], theme.SIDE[decision.side]
    if ends and not decision.reaction:
        for cell, option in zip(columns(rect, len(ends)), ends, strict=True):
            action = None if option.refusal else partial(deciding.choose, option)
            tip = option.refusal or option.detail or "Space"
            ui.button(cell, option.label, action, "primary", tip=tip, size=15, accent=accent)
    elif (several := deciding.several) and deciding.in_foot:
        ui.button(rect, several.label, _confirming(deciding, several), "primary", tip="Enter", size=15, accent=accent)
    elif deciding.battle.round == 0 and any(option.kind is Kind.PLACE for option in deciding.options):
        (own, both), deploy = columns(rect, 2), deciding.screen.deploy_automatically
        ui.button(own, f"Auto-deploy {SIDES[decision.side]}", partial(deploy, decision.side), size=13)
        ui.button(both, "Auto-deploy both", partial(deploy, 0, 1), size=13)
