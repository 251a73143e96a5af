"""Attacking by mouse: each enemy's sight line and odds, from the unit or from its ghost."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.battle import cards
from game.client.battle.playback import crowded
from game.client.view.labels import Need
from game.client.view.marks import Marks
from game.client.widgets import controls
from game.client.widgets.ui import Ui
from game.engine.battle import Battle
from game.engine.components import Facing, Unit
from game.engine.orders import Kind, Option, Order
from game.engine.views import Preview, inches, percent
from game.table.figure import Figure

LABELLED = 6  # with more targets than this, only those that can be attacked get a label


class Aim(NamedTuple):
    option: Option
    order: Order
    preview: Preview

    @property
    def merit(self) -> tuple[bool, int, float, float]:
        odds = self.preview.odds
        return (
            not self.preview.refusal,
            len(self.order.picks),  # a switch that is on must not be dropped for a weapon that has no such choice
            odds.destroy if odds else 0,
            odds.mean_damage if odds else -self.preview.distance,
        )


class Aiming:
    """It outlives one decision, so that a chosen weapon stays chosen through an activation."""

    def __init__(self) -> None:
        self.weapon: Order | None = None  # None takes the best for each target
        self.count: int | None = None  # None is as many as can be paid for
        self.picks: set[str] = set()
        self.focus, self.held = "", False  # a focus chosen by key is held as the ghost moves
        self._asked: object = None
        self._aims: dict[str, Aim] = {}

    def choose(self, option: Option) -> None:
        self.weapon, self.count = None if self.weapon == option.order else option.order, None

    @property
    def wishes(self) -> tuple[object, ...]:
        return self.weapon, self.count, frozenset(self.picks)

    def _options(self, battle: Battle) -> list[Option]:
        options = [option for option in battle.options if option.kind is Kind.AIM]
        return [option for option in options if option.order == self.weapon and not option.refusal] or options

    def _with(self, battle: Battle, option: Option, target: str) -> Aim:
        """Unless a count was asked for, the most attacks that go with the switches that are on."""
        picks = tuple(choice.key for choice in option.choices if choice.key in self.picks)
        most = max(min(self.count or option.most, option.most), option.least)
        fewest = option.least if picks and not self.count else most
        for count in range(most, fewest - 1, -1):
            order = option.order._replace(target=target, count=count, picks=picks)
            if not (preview := battle.preview(order)).refusal:
                break
        return Aim(option, order, preview)

    def aim(self, battle: Battle, target: str) -> Aim | None:
        """The best attack on a target, or else the one whose refusal says most."""
        options = self._options(battle)
        able = [option for option in options if target in option.targets]
        tried = able or sorted(options, key=lambda option: bool(option.refusal))[:1]
        return max((self._with(battle, option, target) for option in tried), key=lambda aim: aim.merit, default=None)

    def aims(self, battle: Battle) -> dict[str, Aim]:
        """By target, as things stand in a battle or in the fork of a planned move."""
        if (asked := (battle, len(battle.steps), self.wishes)) != self._asked:
            side = battle.decision.side if battle.decision else 0
            offered = {uid for option in self._options(battle) for uid in option.targets}
            units = {uid: parts[Unit] for uid, parts in battle.state.items() if Figure in parts}
            targets = [uid for uid, unit in units.items() if unit.side != side or uid in offered]
            self._asked, self._aims = asked, {uid: aim for uid in targets if (aim := self.aim(battle, uid))}
        return self._aims

    def focused(self, battle: Battle) -> Aim | None:
        """The target last pointed at, or else the most promising."""
        aims = self.aims(battle)
        best = max(aims.values(), key=lambda aim: aim.merit, default=None)
        return aims.get(self.focus) or best

    def draw(self, marks: Marks, battle: Battle) -> None:
        aims, focus, crowd = self.aims(battle), self.focused(battle), crowded(battle.state)
        for uid, aim in aims.items():
            origin, mark = battle.state.get(aim.order.unit, {}).get(Figure), battle.state[uid][Figure]
            preview, strong = aim.preview, aim is focus
            if marks.view.dragging and not strong:
                continue
            if origin and preview.sight:
                marks.sight_line(origin, mark, preview.sight, strong)
            elif origin and not preview.refusal:
                marks.line(
                    [(origin.x, origin.y, origin.head - 0.3), (mark.x, mark.y, mark.head - 0.3)],
                    theme.GOLD,
                    2 if strong else 1,
                )
            if battle.ruleset.arcs:
                marks.rear_arc(
                    mark,
                    battle.state[uid][Facing].degrees,
                    theme.GOLD if strong else theme.MUTED,
                    2.6 if strong else 1.5,
                    strong,
                )
            if strong or not crowd or len(aims) <= LABELLED:
                self._label(marks, aim, mark, strong, len(aims) <= LABELLED)

    def _label(self, marks: Marks, aim: Aim, mark: Figure, strong: bool, few: bool) -> None:
        preview, need = aim.preview, Need.FIRST if strong else Need.SPARE
        if odds := preview.odds:
            words = [f"{percent(odds.hit)} hit", *[f"{percent(odds.destroy)} {odds.verb}"] * (odds.destroy > 0)]
            if strong:
                marks.below(" · ".join([inches(preview.distance), *words]), mark, theme.GOLD, theme.INK)
            else:
                words += [modifier.name for modifier in preview.modifiers if modifier.applies and few]
                marks.below(" · ".join(words), mark, theme.INK, theme.GOLD, need)
        elif not aim.option.refusal and (strong or (few and preview.refusal)):
            why = preview.refusal or aim.option.label
            marks.below(why if strong else why.split(":")[0].split(",")[0], mark, theme.INK, theme.MUTED, need)

    def weapons(self, ui: Ui, x: float, top: float, width: float, battle: Battle, planned: Battle) -> float:
        y, focus = top, self.focused(planned)
        using = focus.option.order if focus and not focus.preview.refusal else None
        for number, option in enumerate((o for o in battle.options if o.kind is Kind.AIM), 1):
            label = f"{number}  {option.label}" if number < 10 else option.label
            action = None if option.refusal else partial(self.choose, option)
            tip = (
                option.refusal
                or f"{option.detail}. " * bool(option.detail)
                + "Click to keep to this; otherwise the best is used for each target."
            )
            ui.row(
                FRect(x, y, width, 28),
                label,
                option.detail,
                action,
                option.order == self.weapon and not option.refusal,
                tip,
            )
            if option.order == using:
                ui.box(FRect(x - 8, y + 5, 4, 18), theme.GOLD, 2)
            y += 31
        if focus and focus.option.most > focus.option.least:
            ui.text("Attacks in the volley", x, y + 15, 13, theme.MUTED)
            change = partial(setattr, self, "count")
            controls.stepper(
                ui,
                FRect(x + width - 104, y + 2, 104, 26),
                "Volley",
                focus.order.count,
                focus.option.least,
                focus.option.most,
                change,
            )
            y += 32
        for key, label, detail in focus.option.choices if focus else ():
            controls.switch(
                ui,
                FRect(x, y, width, 24),
                label,
                key in self.picks,
                partial(self.picks.symmetric_difference_update, {key}),
                detail,
            )
            y += 26
        return y - top

    def details(self, ui: Ui, x: float, y: float, width: float, planned: Battle, ghost: bool) -> float:
        if not (aim := self.focused(planned)):
            return 0
        count = f"{aim.order.count} × " * (aim.order.count > 1)
        title = f"{'From there, ' * ghost}{count}{aim.option.label} at {planned.state[aim.order.target][Unit].name}"
        return cards.preview(ui, x, y, width, title, aim.preview, aim.order.count > 1)
