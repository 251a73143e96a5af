"""Turning steps into animation. It reads events and never touches the battle."""

import math
from collections import deque
from collections.abc import Sequence

from game.client.battle.audience import Audience, Beat
from game.client.battle.choreography import Choreography
from game.client.battle.gunplay import Script
from game.client.battle.stage_world import StageWorld
from game.client.view.actors import Actor
from game.engine import telling
from game.engine.bouts import Bout
from game.engine.components import Health, Snapshot, unit_names
from game.engine.events import Activated
from game.engine.setup import Setup
from game.engine.steps import Step
from game.table.table import Table

READING_THE_CARD = 0.9  # the least seconds from a result to the action that clears it


def _joins(beat: Beat, group: list[Beat]) -> bool:
    """Like events of different units are shown at once, so that a group moves as one."""
    if isinstance(beat.event, Activated) and not beat.lines:  # it comes between the events of a group
        return True
    if type(beat.event) is not type(group[0].event) or not beat.unit:
        return False
    return all(beat.unit != other.unit for other in group if type(other.event) is type(beat.event))


def _groups_of(step: Step, bout: Bout) -> list[list[Beat]]:
    names = unit_names(step.state)
    groups: list[list[Beat]] = []
    for event, after in telling.told(bout, step):
        beat = Beat(event, event.lines(names), after)
        if groups and _joins(beat, groups[-1]):
            groups[-1].append(beat)
        else:
            groups.append([beat])
    return groups


class Playback:
    """Shows steps to an audience, on a `StageWorld`. Call `close`.

    `state` is the last step that has been shown whole. `actors`, `health` and `bout` run ahead of it, event by event.
    """

    def __init__(self, setup: Setup, state: Snapshot, audience: Audience | None = None) -> None:
        self.setup = setup
        self.world = StageWorld()
        self.beats: list[Beat] = []  # those being shown
        self.seconds_left = 0.0  # until the script goes on
        self._audience = audience or Audience()
        self._choreography = Choreography(setup, state, self.world, self._audience)
        self._steps: deque[Step] = deque()
        self._script: Script | None = None  # what is left of the first step
        self._skipping = False
        self._unread = 0.0  # seconds for which the result card must yet stay
        self._settle(state)

    def close(self) -> None:
        self.world.close()

    @property
    def actors(self) -> dict[str, Actor]:
        return self.world.now.actors

    @property
    def table(self) -> Table:
        return self._choreography.table

    @property
    def health(self) -> dict[str, Health]:
        return self._choreography.health

    @property
    def bout(self) -> Bout:
        """What the result card shows."""
        return self._choreography.bout

    @property
    def lead(self) -> str:
        """The unit whose action is being shown, if any. All through an attack, that is the attacker."""
        if not self.beats:
            return ""
        first = self.beats[0].bout.first
        return first.unit if first else self.beats[0].unit

    @property
    def busy(self) -> bool:
        """Whether a step is still being shown."""
        return bool(self._steps)

    @property
    def still(self) -> bool:
        """Whether even the last of the smoke has gone."""
        return not self.busy and self.world.now.still

    @property
    def read(self) -> bool:
        """Whether there has been time to take in the last result."""
        return not self.busy and not self._unread

    def _settle(self, state: Snapshot) -> None:
        self.state = state
        self._choreography.settle(state)

    def _drop_the_script(self) -> None:
        self._script = None
        self.beats = []
        self.seconds_left = 0.0

    def show(self, steps: Sequence[Step]) -> None:
        """Jump to how the last of these steps left things, dropping whatever was still to be shown."""
        self._steps.clear()
        self._drop_the_script()
        self._pass(math.inf)
        self.clear_card()  # so that nobody keeps its aim
        self._settle(steps[-1].state)
        self._choreography.bout = telling.bout_after(self.setup.ruleset.rules, steps)

    def clear_card(self) -> None:
        self._choreography.bout = self.bout.cleared()

    def add(self, step: Step) -> None:
        self._steps.append(step)

    def skip(self) -> None:
        self.tick(math.inf)

    def _pass(self, seconds: float) -> None:
        self._unread = max(self._unread - seconds, 0)
        if seconds and not self.world.now.still:
            self.world.advance(seconds)

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether anything has changed."""
        changing = not self.still
        self._skipping = seconds == math.inf
        while self._steps and seconds >= self.seconds_left:
            seconds -= self.seconds_left
            self._pass(self.seconds_left)
            self._script = self._script or self._perform(self._steps[0])
            self.seconds_left = next(self._script, -1)
            if self.seconds_left < 0:
                self._drop_the_script()
                self._settle(self._steps.popleft().state)
        if self._steps:
            self.seconds_left -= seconds
        self._pass(seconds)
        return changing

    def _unless_skipped(self, script: Script) -> Script:
        while not self._skipping and (seconds := next(script, None)) is not None:
            yield seconds

    def _perform(self, step: Step) -> Script:
        stage = self._choreography
        carried = telling.carried_into(stage.bout, step)
        if carried != stage.bout:
            yield self._unread
            stage.bout = carried
        for beats in _groups_of(step, carried):
            self.beats = beats
            before = stage.bout
            yield from self._unless_skipped(stage.lead_up_to(beats))
            stage.take_effect(beats, step.state)
            if stage.bout != before and self._audience.reads:
                self._unread = READING_THE_CARD
            self._audience.began(beats)
            yield from self._unless_skipped(stage.act_out(beats))
        yield from self._unless_skipped(stage.ease_into(step.state))
        if self._skipping:
            self._pass(math.inf)  # so that no tween outlives the state that it was for
