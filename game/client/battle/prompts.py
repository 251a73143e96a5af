"""The prompt in which a player chooses in the middle of an attack. It takes the side panel, and hides no figure."""

from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import cards, dice_tray, option_rows
from game.client.battle.draft import Draft
from game.client.ui import LEADING, Ui
from game.client.view.marks import Marks
from game.client.widgets import controls, likeness
from game.engine.options import Choice, Kind, Option, label_of
from game.engine.orders import NumberOrder
from game.engine.showing import Showing
from game.engine.standing_orders import Answer
from game.engine.views import Pool

ANSWERS = (
    Choice(Answer.ASK, "Ask"),
    Choice(Answer.ALWAYS, "Always"),
    Choice(Answer.IF_LETHAL, "Only if lethal"),
    Choice(Answer.NEVER, "Never"),
)
MARGIN = 16
FOOT = 70  # for the standing order
CARD_ROOM = 200  # with less than this to spare, the unit's card is left out
DIE = 30
KEY_ROOM = 38
DETAIL = 12.5
NUDGES = {pygame.K_LEFTBRACKET: -1, pygame.K_RIGHTBRACKET: 1}


def standing_choices(showing: Showing, name: str) -> list[Choice]:
    """What the standing order of that name can be."""
    return [choice for choice in ANSWERS if choice.key != Answer.IF_LETHAL or name not in showing.never_lethal]


def _still_to_come(count: int) -> str:
    if not count:
        return "Nothing more follows in this attack"
    return "1 more shot or blow is still to come" if count == 1 else f"{count} more shots or blows are still to come"


def _draw_pool(ui: Ui, x: float, top: float, width: float, pool: Pool) -> float:
    ui.emblem(pool.side, x + 6, top + 10, 11)
    taken = 18 + ui.text(pool.total, x + 18, top + 10, 13, bold=True, width=width - 18)
    ui.text(pool.label, x + width, top + 10, 12, theme.MUTED, align="right", width=width - taken - 8)
    places = [divmod(nth, int(width // DIE)) for nth in range(len(pool.dice))]
    cells = [FRect(x + column * DIE, top + 20 + row * DIE, DIE, DIE) for row, column in places]
    dice_tray.draw_dice(ui, pool, cells, dimming=len(cells) > dice_tray.MOST_LARGE)
    return (cells[-1].bottom - top if cells else 20) + 3


class Prompt:
    """The keys 1 to 9 give its `answers`."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.stage = draft.stage
        self.decision = draft.decision
        self.answers = [option for option in draft.options if option.kind is not Kind.AIM]
        self._outcomes: dict[NumberOrder, str] = {}
        draft.app.ui.scrolls.pop("prompt", None)

    @property
    def pools(self) -> tuple[Pool, ...]:
        """The dice that it asks about."""
        waiting = self.stage.playback.bout.pending
        return self.stage.facts.tray or (waiting.pools if waiting else ())

    def key(self, key: int) -> bool:
        """Says whether the key was the prompt's."""
        draft = self.draft
        numbered = dict(zip(range(pygame.K_1, pygame.K_9 + 1), self.answers, strict=False))
        stepped = next((option for option in self.answers if option.kind is Kind.NUMBER), None)
        if key in numbered and (choose := draft.choosing(numbered[key])):
            choose()
        elif key in NUDGES and stepped:
            draft.set_number(stepped, min(max(draft.number(stepped) + NUDGES[key], stepped.least), stepped.most))
        else:
            return False
        return True

    def under(self, marks: Marks) -> None:
        """A ring round each unit in the attack."""
        shot = self.stage.playback.bout.pending
        for uid in (shot.unit, shot.target) if shot else (self.decision.unit,):
            if actor := self.stage.standing(uid):
                marks.round_base(actor.figure, 0.45, theme.GOLD, 3)

    def draw(self, ui: Ui, rect: FRect) -> None:
        """Fill the side panel."""
        decision = self.decision
        color = theme.SIDE[decision.side]
        x = rect.x + MARGIN
        width = rect.width - 2 * MARGIN
        ui.panel(rect)
        ui.fill(FRect(rect.x, rect.y, 3, rect.height), color)
        ui.fill(FRect(rect.x, rect.y, rect.width, 32), color)
        ui.emblem(decision.side, x + 7, rect.y + 16, 15)
        title = f"{self.draft.sender.match.addressee} must choose"
        ui.text(title, x + 22, rect.y + 16, 15, theme.INK, True, width=width - 22)
        foot = FOOT if decision.standing else 8
        with ui.scrolling("prompt", FRect(rect.x, rect.y + 42, rect.width, rect.height - 42 - foot)) as scroll:
            scroll.y += self._draw_question(ui, x, scroll.y, width) + 8
            for number, option in enumerate(self.answers, 1):
                scroll.y += self._draw_answer(ui, FRect(x, scroll.y, width, 0), number, option) + 4
            unit = self.stage.facts.units.get(decision.unit)
            if unit and scroll.y + scroll.offset + CARD_ROOM < rect.bottom - foot:
                card = self.stage.card(decision.unit)
                scroll.y += 12 + cards.card(ui, x, scroll.y + 12, width, card, False, likeness.of_unit(unit))
        if decision.standing:
            self._draw_standing_order(ui, FRect(x, rect.bottom - FOOT, width, FOOT))

    def _draw_question(self, ui: Ui, x: float, top: float, width: float) -> float:
        to_come = self.decision.to_come
        y = top + ui.paragraph(self.decision.prompt, x, top, width, 15, bold=True) + 2
        if to_come is not None:
            y += ui.paragraph(_still_to_come(to_come), x, y, width, 13, theme.GOLD if to_come else theme.MUTED) + 4
        for pool in self.pools:
            y += _draw_pool(ui, x, y, width, pool)
        return y - top

    def _label_and_outcome(self, option: Option) -> tuple[str, str]:
        order = self.draft.order_for(option)
        if option.refusal or option.kind is not Kind.NUMBER or not isinstance(order, NumberOrder):
            return option.label, option.refusal or option.detail
        if order not in self._outcomes:
            battle = self.draft.battle
            with battle.world() as world:
                self._outcomes[order] = battle.ruleset.showing.outcome(world, order)
        return label_of(option.choices, str(order.value), option.label), self._outcomes[order] or option.detail

    def _draw_answer(self, ui: Ui, place: FRect, number: int, option: Option) -> float:
        """Its key, its name and all of its outcome. Returns the height taken."""
        draft = self.draft
        if option.kind is Kind.SEVERAL:
            return option_rows.rows(ui, draft, place.x, place.y, place.width, [option])
        label, outcome = self._label_and_outcome(option)
        stepped = option.kind is Kind.NUMBER and not option.refusal
        room = place.width - KEY_ROOM - 8
        label_room = room - option_rows.STEPPER * stepped
        label_height = len(ui.lines(label, label_room, 14, True)) * 14 * LEADING + 4 * stepped
        outcome_height = len(ui.lines(outcome, room, DETAIL)) * DETAIL * LEADING if outcome else 0
        rect = FRect(place.x, place.y, place.width, round(label_height + outcome_height + 12))
        choose = draft.choosing(option)
        hovered = ui.hotspot(rect, option.label, choose)
        if choose:
            ui.box(rect, theme.HOVER if hovered else theme.RAISED)
            cap = FRect(rect.x + 8, rect.centery - 11, 22, 22)
            ui.box(cap, theme.INK, 5, theme.SIDE[self.decision.side])
            ui.text(str(number), cap.centerx, cap.centery, 13, bold=True, align="center")
        else:
            ui.box(rect, None, edge=theme.LINE)
        x = rect.x + KEY_ROOM
        ui.paragraph(label, x, rect.y + 6, label_room, 14, theme.TEXT if choose else theme.FAINT, True)
        ui.paragraph(outcome, x, rect.y + 6 + label_height, room, DETAIL, theme.MUTED if choose else theme.FAINT)
        if stepped:
            stepper = FRect(rect.right - option_rows.STEPPER - 4, rect.y + 4, option_rows.STEPPER, 24)
            change = partial(draft.set_number, option)
            controls.stepper(ui, stepper, option.label, draft.number(option), option.least, option.most, change)
        return rect.height

    def _draw_standing_order(self, ui: Ui, rect: FRect) -> None:
        match = self.draft.sender.match
        side = self.decision.side
        name = self.decision.standing
        ui.fill(FRect(rect.x, rect.y, rect.width, 1), theme.LINE)
        ui.text(f"{name}, from now on:", rect.x, rect.y + 16, 12.5, theme.MUTED, width=rect.width)
        choices = standing_choices(match.battle.ruleset.showing, name)
        widths = [ui.measure(choice.label, 12, True) for choice in choices]
        padding = (rect.width + 4 - sum(widths)) / len(choices)
        x = rect.x
        for choice, width in zip(choices, widths, strict=True):
            keep = partial(match.set_standing_order, side, name, Answer(choice.key))
            chosen = choice.key == match.standing.answer(side, name)
            ui.button(FRect(x, rect.y + 30, width + padding - 4, 30), choice.label, keep, chosen=chosen, size=12)
            x += width + padding
