"""A decision's options as controls: rows in the side panel or a prompt, and the main button."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.battle import cards
from game.client.battle.draft import Draft
from game.client.ui import Ui, columns
from game.client.widgets import controls
from game.engine.options import Kind, Option, label_of

MOST_WITH_UNITS = 8  # rows; in a longer list the units are left to the force list
STEPPER = 104  # wide
SWITCH = 120  # wide


def _switches(ui: Ui, draft: Draft, x: float, top: float, width: float, option: Option) -> float:
    y = top
    picks = draft.picks(option)
    for choice in option.choices:
        row = FRect(x, y, width, 24)
        if ui.visible(row):
            flip = partial(draft.toggle, option, choice.key)
            controls.switch(ui, row, choice.label, choice.key in picks, flip, choice.detail)
        y += 26
    preview = draft.preview(option)
    if preview and (preview.odds or preview.lines or preview.refusal):
        y += cards.preview(ui, x, y, width, option.label, preview)
    return y - top


def _row(ui: Ui, draft: Draft, rect: FRect, option: Option) -> None:
    detail = option.refusal or option.detail
    if option.kind is Kind.NUMBER and not option.refusal:
        value = draft.number(option)
        stepper = FRect(rect.right - STEPPER, rect.y, STEPPER, rect.height)
        controls.stepper(ui, stepper, option.label, value, option.least, option.most, partial(draft.set_number, option))
        rect = FRect(rect.x, rect.y, rect.width - STEPPER - 4, rect.height)
        detail = label_of(option.choices, str(value), detail)
    in_hand = draft.spatial is not None and draft.spatial.order == option.order
    ui.row(rect, option.label, detail, draft.choosing(option), in_hand, option.refusal)


def rows(
    ui: Ui, draft: Draft, x: float, top: float, width: float, options: Sequence[Option], row_height: float = 30
) -> float:
    """Draw a row for each option, and return the height taken."""
    y = top
    for option in options:
        if option.kind is Kind.SEVERAL and not option.refusal:
            y += _switches(ui, draft, x, y, width, option)
        if option in draft.main_options:
            continue
        rect = FRect(x, y, width, row_height)
        if ui.visible(rect):
            _row(ui, draft, rect, option)
        y += row_height + 3
    return y - top


def panel(ui: Ui, draft: Draft, x: float, top: float, width: float, under_weapons: bool) -> float:
    """Every option that is not an attack, a button at the foot, or the only way to move. Returns the height taken."""
    unlisted = [Kind.AIM, Kind.PIECE]
    if sum(option.kind in (Kind.MOVE, Kind.PLACE) for option in draft.options) == 1:
        unlisted.append(Kind.MOVE)
    listed = [option for option in draft.options if option.kind not in unlisted and option.role != "end"]
    if under_weapons or len(listed) > MOST_WITH_UNITS:
        listed = [option for option in listed if option.role != "select"]
    if not listed or draft.decision.reaction:
        return 0
    heading = 0 if under_weapons else ui.heading(draft.decision.prompt, x, top, width)
    return heading + rows(ui, draft, x, top + heading, width, listed)


def _terrain_switch(ui: Ui, draft: Draft, rect: FRect) -> FRect:
    """A button between firing at terrain and moving, if both are on offer. Returns the room that is left."""
    by_kind = {option.kind: option for option in draft.options}
    if Kind.PIECE not in by_kind:
        return rect
    option = by_kind[Kind.PIECE]
    in_hand = draft.spatial is not None and draft.spatial.order == option.order
    switch = draft.choosing(by_kind[Kind.MOVE] if in_hand else option)
    tip = "Go back to moving" if in_hand else option.refusal or "Break a piece, and drop whoever stands on it"
    ui.button(FRect(rect.x, rect.y, SWITCH, rect.height), option.label, switch, chosen=in_hand, tip=tip, size=13)
    return FRect(rect.x + SWITCH + 6, rect.y, rect.width - SWITCH - 6, rect.height)


def foot(ui: Ui, draft: Draft, rect: FRect) -> None:
    """The main button or, during deployment, the offer to leave that to a bot."""
    side = draft.decision.side
    rect = _terrain_switch(ui, draft, rect)
    if options := draft.main_options:
        for cell, option in zip(columns(rect, len(options)), options, strict=True):
            tip = option.refusal or option.detail or "Enter"
            ui.button(cell, option.label, draft.choosing(option), "primary", tip=tip, size=15, accent=theme.SIDE[side])
    elif draft.battle.round == 0 and any(option.kind is Kind.PLACE for option in draft.options):
        names = draft.battle.setup.lineup.names
        own, both = columns(rect, 2)
        deploy = draft.sender.match.deploy_automatically
        local = draft.sender.match.local
        ui.button(own if local else rect, f"Auto-deploy {names[side]}", partial(deploy, side), size=13)
        if local:
            ui.button(both, "Auto-deploy both" if len(names) == 2 else "Auto-deploy all", deploy, size=13)
