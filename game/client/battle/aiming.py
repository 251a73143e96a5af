"""The player's choice of weapon and target, and its rows in the side panel."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.battle.aims import Aim, Aims, Wishes
from game.client.ui import Ui
from game.client.widgets import controls
from game.engine.options import Option
from game.engine.orders import Order
from game.engine.standing_orders import StandingOrders

KEEP_TO_IT = "Click to keep to this; otherwise the best is used for each target."


class Aiming:
    """It outlives one decision, so that a chosen weapon stays chosen through an activation."""

    def __init__(self) -> None:
        self.weapon: Order | None = None
        self.shots: int | None = None
        self.picks: set[str] = set()
        self.focus = ""  # the target whose odds the panel shows
        self.focus_held = False  # a focus chosen by key is held as the ghost moves

    def wishes(self, standing: StandingOrders) -> Wishes:
        return Wishes(standing, self.weapon, self.shots, frozenset(self.picks))

    def choose(self, option: Option) -> None:
        """Keep to a weapon, or stop keeping to it."""
        self.weapon = None if self.weapon == option.order else option.order
        self.shots = None

    def focus_on_next(self, aims: Aims) -> None:
        if present := aims.focused(self.focus):
            targets = list(aims.by_target)
            following = (targets.index(present.order.target) + 1) % len(targets)
            self.focus = targets[following]
            self.focus_held = True

    def draw(self, ui: Ui, x: float, top: float, width: float, weapons: list[Option], aim: Aim | None) -> float:
        """The weapons, with the one that `aim` uses marked, and its switches. Returns the height taken."""
        y = top
        for number, option in enumerate(weapons, 1):
            detail = aim.detail_of(option) if aim else option.detail
            self._draw_weapon(ui, FRect(x, y, width, 28), number, option._replace(detail=detail))
            if aim and not aim.preview.refusal and aim.option.order == option.order:
                ui.box(FRect(x - 8, y + 5, 4, 18), theme.GOLD, 2)
            y += 31
        if aim is None:
            return y - top
        if aim.option.most > aim.option.least:
            ui.text("Attacks in the volley", x, y + 15, 13, theme.MUTED)
            rect = FRect(x + width - 104, y + 2, 104, 26)
            change = partial(setattr, self, "shots")
            controls.stepper(ui, rect, "Volley", aim.order.shots, aim.option.least, aim.option.most, change)
            y += 32
        for choice in aim.option.choices:
            flip = partial(self.picks.symmetric_difference_update, {choice.key})
            controls.switch(ui, FRect(x, y, width, 24), choice.label, choice.key in self.picks, flip, choice.detail)
            y += 26
        return y - top

    def _draw_weapon(self, ui: Ui, rect: FRect, number: int, option: Option) -> None:
        label = f"{number}  {option.label}" if number < 10 else option.label
        if option.refusal:
            ui.row(rect, label, option.detail, None, tip=option.refusal)
        else:
            tip = f"{option.detail}. {KEEP_TO_IT}" if option.detail else KEEP_TO_IT
            ui.row(rect, label, option.detail, partial(self.choose, option), option.order == self.weapon, tip)
        ui.explain(rect, option.detail)
