"""A whole battle at a glance: each side's strength, with the rounds and the kills marked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.jobs import Progress, unwatched
from game.client.ui import Ui
from game.client.widgets import controls
from game.engine.components import Unit, strength, unit_names
from game.engine.events import Activated, Destroyed, PutOutOfAction, RoundBegan, SideLeft
from game.engine.steps import Step, standing_steps

SAMPLES = 150
MOST_ROUNDS_MARKED = 24
MARK = 14  # wide


class Kill(NamedTuple):
    """A unit of `side`, or all of it, went out of the fight in the step of that index."""

    step: int
    side: int
    caption: str


def _kill(index: int, step: Step, event: Destroyed | PutOutOfAction) -> Kill:
    names = unit_names(step.state)
    fate = "destroyed" if isinstance(event, Destroyed) else "put out of the fight"
    caption = f"{names[event.unit]} is {fate}"
    if event.by in names and event.by != event.unit:
        caption += f" by {names[event.by]}"
    return Kill(index, step.state[event.unit][Unit].side, caption)


class Timeline:
    """`rounds` and `activations` are the indexes of the steps at which a round begins and an activation is over."""

    def __init__(self, steps: Sequence[Step], sides: Sequence[int], progress: Progress = unwatched) -> None:
        self.last = len(steps) - 1
        self.rounds: dict[int, int] = {}  # the round's number, by step
        self.activations: list[int] = []
        self.kills: list[Kill] = []
        for index in standing_steps(steps):
            for event in steps[index].events:
                if isinstance(event, RoundBegan):
                    self.rounds[index] = event.round
                elif isinstance(event, Activated):
                    self.activations.append(index - 1)  # one is over just before the next begins
                elif isinstance(event, Destroyed | PutOutOfAction):
                    self.kills.append(_kill(index, steps[index], event))
                elif isinstance(event, SideLeft):
                    [line] = event.lines(unit_names(steps[index].state))
                    self.kills.append(Kill(index, event.side, line.text))
        sampled = {*range(0, len(steps), len(steps) // SAMPLES + 1), self.last, *(kill.step for kill in self.kills)}
        self._strengths: list[dict[int, float]] = []
        for side in sides:
            progress()
            self._strengths.append({index: strength(steps[index].state, side) for index in sorted(sampled)})
        self._strongest = max(max(by_step.values()) for by_step in self._strengths) or 1

    def caption(self, index: int) -> str:
        """Who fell in a step, or nothing."""
        return " · ".join(kill.caption for kill in self.kills if kill.step == index)

    def draw(self, ui: Ui, rect: FRect, now: int, jump: Callable[[int], object]) -> None:
        """Dragging along it, or clicking a kill, calls `jump` with a step's index."""

        def x_of(index: int) -> float:
            return rect.x + rect.width * index / max(self.last, 1)

        def point(side: int, index: int) -> tuple[float, float]:
            rise = (rect.height - 22) * self._strengths[side][index] / self._strongest
            return x_of(index), rect.bottom - 16 - rise + side  # lines that are level do not hide each other

        ui.box(rect, theme.INK, 5)
        ui.hotspot(rect, "Timeline", drag=lambda share: jump(round(share * self.last)))
        for index, number in list(self.rounds.items())[:: len(self.rounds) // MOST_ROUNDS_MARKED + 1]:
            ui.fill(FRect(x_of(index), rect.y, 1, rect.height), theme.LINE)
            ui.text(f"R{number}", x_of(index) + 4, rect.bottom - 9, 10.5, theme.FAINT)
        for side, by_step in enumerate(self._strengths):
            controls.polyline(ui, [point(side, index) for index in by_step], theme.SIDE[side], 2)
        for kill in self.kills:
            x, y = point(kill.side, kill.step)
            ui.emblem(kill.side, x, y, MARK, hollow=True)
            mark = FRect(x - MARK / 2, y - MARK / 2, MARK, MARK)
            ui.hotspot(mark, kill.caption, partial(jump, kill.step), tip=kill.caption)
        ui.box(FRect(x_of(now) - 2, rect.y - 3, 4, rect.height + 6), theme.WHITE, 2)
