"""The skirmish beside the main menu. Bots play it while someone is at the window, and it rests when nobody is."""

from dataclasses import replace

from pygame import FRect

from game.bots.players import make_bot
from game.client import theme
from game.client.app import App
from game.client.battle.audience import Bystander
from game.client.battle.playback import Playback
from game.client.battle.stage import Stage
from game.client.jobs import Job, Progress, first_result
from game.client.ui import Ui
from game.engine.battle import Battle
from game.files.folders import SHIPPED
from game.files.scenarios import new_battle
from game.match.turns import bot_thinking

LIVELY = 5  # seconds that it plays on after the last input
PACE = 0.7  # of a battle's usual speed
FOCUS = (19, 20.5)
YAW = -20
SEEN = (25, 19)  # the most inches in view, across and up


class Diorama:
    def __init__(self, app: App) -> None:
        self.app = app
        self._battle: Battle | None = None
        self._stage: Stage | None = None
        self._job: Job[None] | None = None
        self._lively = 0.0

    def wake(self) -> None:
        self._lively = LIVELY

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        if self._stage:
            self._stage.close()

    @property
    def _busy(self) -> bool:
        return self._job is not None and not self._job.done

    def _frame(self, stage: Stage, ui: Ui, area: FRect) -> None:
        view = stage.view
        view.resize(ui.pixels(area))
        across, up = SEEN
        zoom = max(view.rect.width / across, view.rect.height / up)
        view.camera = replace(view.camera, focus=FOCUS, yaw=YAW, zoom=zoom)

    def _set_out(self, ui: Ui, area: FRect, progress: Progress) -> None:
        battle = new_battle(SHIPPED / "assets" / "menu.yaml")
        fine = self.app.settings.detail == "high"
        stage = Stage(Playback(battle.setup, battle.state, Bystander()), jobs=self.app.jobs, fine=fine)
        self._frame(stage, ui, area)
        stage.warming_up(ui, area)(progress)
        self._battle, self._stage = battle, stage

    def _take_a_turn(self, progress: Progress) -> None:
        """Give the next order, or after the last one set the battle out afresh."""
        battle = self._battle
        if battle and battle.decision:
            battle.apply(first_result(bot_thinking(make_bot("quick", len(battle.steps)), battle), progress))
        elif battle:
            self._battle = Battle(replace(battle.setup, seed=battle.setup.seed + 1))

    def _show_the_turn(self, _: None) -> None:
        if self._battle and self._stage:
            *earlier, last = self._battle.steps
            if earlier:
                self._stage.playback.add(last)
            else:
                self._stage.playback.show([last])

    def tick(self, seconds: float) -> bool:
        stage = self._stage
        if stage is None:
            return False
        self._lively -= seconds
        settings = self.app.settings
        wanted = self._lively > 0 and settings.animation_speed and not settings.reduced_motion
        if wanted and not stage.playback.busy and not self._busy:
            self._job = self.app.jobs.start(self._take_a_turn, self._show_the_turn)
        return stage.playback.tick(seconds * PACE)

    def draw(self, ui: Ui, area: FRect) -> None:
        if self._stage:
            self._frame(self._stage, ui, area)
            self._stage.draw(ui, area)
            return
        ui.fill(area, theme.BACKDROP)
        if self._job is None:
            self._job = self.app.jobs.start(lambda progress: self._set_out(ui, area, progress))
