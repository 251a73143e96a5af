"""The fairness meter: bots play the map in another process whenever it is left alone, until the verdict is in."""

from dataclasses import dataclass
from functools import partial

from game.client.app import App
from game.client.editor.readings import next_reading
from game.client.editor.terms import Terms, as_played
from game.client.jobs import Job, Lane
from game.lab.survey.fairness import DEFAULT_BATTLES
from game.lab.survey.meter import Difference, Estimate, difference
from game.lab.survey.sequential import Verdict
from game.schema import InputError
from game.table.layout import Layout

PATIENCE = 0.5  # seconds without an edit, before any battle is played
MOST_REMEMBERED = 100  # versions


@dataclass
class Reading:
    """What is known of one version of the map. `fault` says why it cannot be played."""

    estimate: Estimate | None = None
    finished: bool = False
    fault: str = ""

    def sharpen(self, estimate: Estimate) -> None:
        if not self.estimate or estimate.battles >= self.estimate.battles:
            self.estimate = estimate


class Meter:
    """It plays on the `terms` of the last survey, and nothing at all until the map is edited or it is `wanted`."""

    most_battles = DEFAULT_BATTLES

    def __init__(self, app: App, layout: Layout) -> None:
        self.app = app
        self.terms = Terms()
        self.wanted = False
        self.surveyed: tuple[Layout, Estimate] | None = None
        self.change: Difference | None = None  # since that survey
        self._layout = layout
        self._played = as_played(layout)
        self._readings: dict[Layout, Reading] = {}
        self.reading = self._reading_of(self._played)
        self._left_alone = 0.0
        self._job: Job[Estimate | None] | None = None

    @property
    def is_on(self) -> bool:
        return self.app.settings.fairness_meter

    @property
    def can_read(self) -> bool:
        """It weighs one zone against another, so not on a map with more."""
        return len(self._layout.zones) <= 2

    @property
    def is_working(self) -> bool:
        return self.is_on and self.wanted and self.can_read and not self.reading.finished

    @property
    def is_as_surveyed(self) -> bool:
        return self.surveyed is not None and self.reading.estimate is self.surveyed[1]

    def switch(self) -> None:
        self.app.configure(fairness_meter=not self.is_on)
        self.wanted = True
        self.stop()

    def start(self) -> None:
        self.wanted = True

    def stop(self) -> None:
        """Drop the reading that is being taken."""
        if self._job:
            self._job.cancel()
        self._job = None

    def take_survey(self, layout: Layout, terms: Terms, estimate: Estimate) -> None:
        """Changes are measured from here on, and on these terms."""
        if terms != self.terms:
            self.stop()
            self.terms = terms
            self._readings.clear()
            self.reading = self._reading_of(self._played)
        self.surveyed = layout, estimate
        reading = self._reading_of(as_played(layout))
        reading.estimate = estimate
        reading.finished = True
        self.stop()
        self._compare()

    def learn(self, layout: Layout, estimate: Estimate) -> None:
        """Keep a verdict that other battles reached on some version, on the same terms."""
        reading = self._reading_of(as_played(layout))
        if not reading.finished and estimate.verdict in (Verdict.FAIR, Verdict.UNFAIR):
            reading.estimate = estimate
            reading.finished = True
            self.stop()
            self._compare()

    def _reading_of(self, played: Layout) -> Reading:
        reading = self._readings[played] = self._readings.pop(played, Reading())
        if len(self._readings) > MOST_REMEMBERED:
            del self._readings[next(iter(self._readings))]
        return reading

    def follow(self, layout: Layout) -> None:
        """Call it before drawing, so that no reading is shown for a map that it is not of."""
        if layout is self._layout:
            return
        self._layout = layout
        played = as_played(layout)
        if played != self._played:
            self.stop()
            self._played = played
            self.reading = self._reading_of(played)
            self.wanted = True
            self._left_alone = 0
            self._compare()

    def tick(self, seconds: float, dragging: bool) -> None:
        """Only this starts battles, so the meter rests while a dialog or another screen is open."""
        self._left_alone = 0 if dragging else self._left_alone + seconds
        if self.is_working and not self._job and self._left_alone >= PATIENCE:
            work = partial(next_reading, self.terms, self._played, self.most_battles)
            self._job = self.app.jobs.start(work, self._take, self._fail, Lane.SPARE)

    def _take(self, estimate: Estimate | None) -> None:
        self._job = None
        if estimate:
            self.reading.sharpen(estimate)
            self._compare()
        else:
            self.reading.finished = True

    def _fail(self, error: Exception) -> None:
        """Nobody asked for these battles, so nothing that goes wrong in them may stop the editing."""
        self._job = None
        self.reading.finished = True
        self.reading.fault = str(error) if isinstance(error, InputError) else f"The bots failed here: {error!r}"

    def _compare(self) -> None:
        now = self.reading.estimate
        self.change = difference(self.surveyed[1], now) if self.surveyed and now and not self.is_as_surveyed else None
