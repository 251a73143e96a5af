"""What playing and watching share: the stage, the force list, the side panel, the log, and the measuring tools."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle import force_list, goal_board, overlays, scoreboard, side_panel, status_line
from game.client.battle.audience import Audience
from game.client.battle.briefing import Briefing
from game.client.battle.card_place import CardPlace
from game.client.battle.framing import Framing
from game.client.battle.log import Log
from game.client.battle.looking import Looking
from game.client.battle.measuring import Ruler
from game.client.battle.overlays import Overlay, Overlays
from game.client.battle.playback import Playback
from game.client.battle.side_panel import SidePanel
from game.client.battle.stage import Stage
from game.client.battle.status_line import StatusLine
from game.client.battle.table_terms import TableTerms
from game.client.battle.tool import Tool
from game.client.jobs import Job, Progress
from game.client.kept import Kept
from game.client.mouse import released
from game.client.scene import Scene
from game.client.ui import Action, Ui
from game.client.view.marks import Marks
from game.client.view.viewport import BUTTONS_WIDTH
from game.client.widgets import controls
from game.client.widgets.explainer import Explainer
from game.engine.battle import Battle
from game.table.figure import Figure

TOP_BAR = 48
EYE_BUTTON = 40  # the room that it takes beside the camera's
WIDTH_FOR_THE_RULES_NAME = 1400  # in a narrower top bar, the score needs the room
Button = tuple[str, Action | None, str]
"""A label, what a click does, and a tip."""


class BattleScreen(Scene, Audience):
    """It sets its table out as a job, and until it is `ready` takes no input and lets no time pass."""

    footer = 0.0  # room kept under the table

    def __init__(self, app: App, battle: Battle, closeness: float = 1.0) -> None:
        super().__init__(app)
        self.battle = battle
        self.setup = battle.setup
        self.log = Log()
        self.playback = Playback(self.setup, battle.state, self)
        self.stage = Stage(self.playback, closeness, app.jobs, app.settings.detail == "high")
        self.view = self.stage.view
        self.framing = Framing(self.view)
        self.card = CardPlace(self.stage)
        self.overlays = Overlays(app, self.stage)
        self.side_panel = SidePanel(app, self.stage)
        self.briefing = Briefing(app, self.stage)
        self.explainer = Explainer(app)
        self._table_terms = TableTerms(self.stage)
        self.looking = Looking(self.stage)
        self.tool: Tool = self.looking
        self.aside: Tool | None = None  # the ruler or the referee, in place of the tool
        self.ready = False
        self._setting_out: Job[None] | None = None
        self._force_list = Kept()
        self._listed = ""  # the unit under the mouse in the force list

    # What a subclass fills in

    def prepare(self, progress: Progress) -> None:
        """Slow work that must be done before the screen is shown. It runs as a job."""

    def opened(self) -> None:
        """The screen has become `ready`."""

    def buttons(self) -> list[Button]:
        """Those in the top bar."""
        raise NotImplementedError

    def lit_buttons(self) -> list[str]:
        return [self.aside.button] if self.aside else []

    def status(self) -> StatusLine:
        raise NotImplementedError

    def draw_marks(self, marks: Marks) -> None:
        """Marks above the figures, whichever tool is in hand."""

    def draw_under_the_cards(self, ui: Ui) -> None:
        """What floats over the table, but gives way to a unit's card."""

    def draw_over(self, ui: Ui) -> None:
        """Whatever floats over the table."""

    def draw_card(self, ui: Ui) -> None:
        self.card.draw(ui, self.stage.floor)

    def draw_log(self, ui: Ui, rect: FRect) -> None:
        self.log.draw(ui, rect)

    def draw_foot(self, ui: Ui, rect: FRect) -> None:
        """The bottom of the side panel."""

    def click_row(self, uid: str) -> None:
        """A unit was clicked in the force list."""
        self.stage.inspect(uid)

    def key(self, event: pygame.Event) -> None:
        """A key that means nothing to every battle screen."""

    @property
    def speed(self) -> float:
        """Of animations. An infinite one shows none."""
        return self.app.settings.animation_speed or math.inf

    @property
    def resting(self) -> bool:
        """Whether nothing more will happen until the player does something."""
        raise NotImplementedError

    def may_attack_again(self, uid: str) -> bool:
        return self.battle.decision is not None and self.battle.decision.unit == uid

    # Watching the stage

    @property
    def calm(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def yaw(self) -> float:
        return self.view.camera.yaw

    def hear(self, sound: str) -> None:
        self.app.sound(sound)

    def look(self, uid: str, figures: Sequence[Figure], fighting: bool) -> float:
        if self.calm or not self.app.settings.animation_speed:
            return 0.0
        return self.framing.look(uid, figures, fighting)

    def _rest_the_camera(self) -> None:
        """It stays on an attack that waits for an answer, and on a unit that may have more shots."""
        decision = self.battle.decision
        goes_on = decision is not None and (decision.reaction or self.may_attack_again(self.framing.unit))
        self.framing.rest(going_back=self.playback.read and not goes_on)

    # Shared behavior

    @property
    def active(self) -> Tool:
        """The tool that has the mouse."""
        return self.aside or (self.looking if self.playback.busy else self.tool)

    def set_aside(self, tool: Tool | None) -> None:
        if self.aside:
            self.aside.close()
        self.aside = tool

    def closed(self) -> None:
        if self._setting_out:
            self._setting_out.cancel()
        self.set_aside(None)
        self.tool.close()
        self.overlays.close()
        self.stage.close()

    def units_in_view(self) -> list[tuple[int, int]]:
        return [box.center for box in self.view.boxes.values() if self.view.rect.collidepoint(box.center)]

    def toggle_ruler(self) -> None:
        self.set_aside(None if isinstance(self.aside, Ruler) else Ruler(self.app.jobs, self.stage, self.battle))

    def shared_buttons(self) -> list[Button]:
        return [
            ("Ruler", self.toggle_ruler, "Measure anything, with the odds between two units (R)"),
            ("Overlays", self.overlays.open_menu, ""),
            ("Rules", partial(self.app.go, to.Rules(self.setup.ruleset)), ""),
            ("Help", partial(self.app.go, to.Help()), "The controls (F1)"),
        ]

    def _follow_the_action(self) -> None:
        decision = self.battle.decision
        deciding = decision.unit if decision else ""
        stage = self.stage
        uid = (self.playback.lead or stage.acting) if self.playback.busy else deciding
        stage.acting = uid if uid in stage.facts.units else ""
        subject = stage.standing(stage.acting) or stage.standing(stage.selected)
        self.view.subject = subject.figure if subject else None

    def tick(self, seconds: float) -> bool:
        if not self.ready:
            return False
        stage_seconds = seconds * self.speed if seconds else 0
        camera_moved = self.view.tick(seconds)
        framed = self.framing.tick(stage_seconds)
        animated = self.playback.tick(stage_seconds)
        if self.resting and not self.playback.busy:
            self._rest_the_camera()
        self._follow_the_action()
        self.active.tick()
        return self.explainer.tick(seconds) or camera_moved or framed or animated

    def event(self, event: pygame.Event) -> None:
        if not self.ready:
            self.view.mouse = getattr(event, "pos", self.view.mouse)
            super().event(event)
        elif self.view.event(event, self.app.mods):
            return
        elif event.type == pygame.KEYDOWN:
            self._shared_key(event)
        elif released(event, pygame.BUTTON_RIGHT):
            self.active.cancel()
        else:
            if released(event):
                self.briefing.dismiss()
            self.active.event(event)

    def _shared_key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self._escape()
        elif event.key in overlays.KEYS:
            self.overlays.toggle(overlays.KEYS[event.key])
        elif event.key == pygame.K_F1:
            self.app.go(to.Help())
        elif event.key == pygame.K_m:
            self.briefing.toggle()
        elif event.key == pygame.K_r:
            self.toggle_ruler()
        else:
            self.key(event)

    def _escape(self) -> None:
        if self.active.cancel() or self.briefing.dismiss():
            return
        if self.aside or self.stage.selected:
            self.set_aside(None)
            self.stage.selected = ""
        else:
            self.back()

    # Drawing

    def draw(self, ui: Ui) -> None:
        area = FRect(0, TOP_BAR, ui.rect.width - side_panel.WIDTH, ui.rect.height - TOP_BAR - self.footer)
        if not self.ready:
            self._draw_setting_out(ui, area)
            return
        stage = self.stage
        tool = self.active
        self._follow_the_action()
        stage.hovered = self._listed or ("" if ui.covered or self.view.dragging else self.view.actor_at())
        tool.point()
        self.overlays.point(tool, self.battle.decision)
        layers = self.overlays.layers(tool.layers())
        over = (self.overlays.over, self.draw_marks, tool.over)
        stage.draw(ui, area, layers, tool.ghosts(), (self.overlays.under, tool.under), over)
        self.draw_under_the_cards(ui)
        self._draw_goals(ui, area)
        self._draw_force_list(ui, tool)
        self.view.buttons(ui, area.right - 10, area.y + 10)
        self.overlays.draw_legend(ui)
        status_line.draw(ui, area, StatusLine(self.aside.hint) if self.aside else self.status())
        self.draw_over(ui)
        self.draw_card(ui)
        self.briefing.draw(ui)
        if self.card.rect:
            self.framing.make_room((self.card.rect.height + area.bottom - stage.floor) * ui.scale)
        self.draw_side(ui, FRect(area.right, TOP_BAR, side_panel.WIDTH, ui.rect.height - TOP_BAR))
        self._draw_top_bar(ui, self.buttons())
        on_the_table = () if ui.covered else self._table_terms.under_the_mouse()
        self.explainer.draw(ui, self.setup.ruleset, on_the_table, (area.right - 10, stage.corner))

    def draw_side(self, ui: Ui, panel: FRect) -> None:
        if room_for_log := self.side_panel.draw(ui, panel, self.active):
            self.draw_log(ui, room_for_log)
        self.draw_foot(ui, side_panel.foot_of(panel))

    def _draw_setting_out(self, ui: Ui, area: FRect) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        ui.panel(FRect(area.right, 0, side_panel.WIDTH, ui.rect.height))
        ui.text("Setting out the table…", *area.center, 16, theme.MUTED, align="center")
        self._draw_top_bar(ui, [])
        if self._setting_out:
            return
        warm_up = self.stage.warming_up(ui, area)

        def work(progress: Progress) -> None:
            warm_up(progress)
            self.prepare(progress)

        def done(_: None) -> None:
            self.ready = True
            self.opened()

        self._setting_out = self.app.jobs.start(work, done)

    def _draw_goals(self, ui: Ui, area: FRect) -> None:
        """Between the force list and the camera's buttons."""
        left = area.x + force_list.WIDTH + 18
        room = FRect(left, area.y + 10, area.right - BUTTONS_WIDTH - EYE_BUTTON - 18 - left, 0)
        self.stage.goal_board = goal_board.draw(ui, room, self.stage.facts, self.briefing.toggle)

    def _draw_force_list(self, ui: Ui, tool: Tool) -> None:
        shown = Overlay.FORCE_LIST in self.overlays.on
        self.view.covered.pop("forces", None)
        listed = force_list.draw(ui, self.stage, self.click_row, self._force_list) if shown else ""
        if listed != self._listed:
            self._listed = listed
            self.app.dirty = True  # the table was drawn before this was known
        self.side_panel.draw_second_card(ui, tool, listed, beside_the_list=shown)

    def _draw_top_bar(self, ui: Ui, buttons: list[Button]) -> None:
        roomy = ui.rect.width >= WIDTH_FOR_THE_RULES_NAME
        detail = self.setup.ruleset.rules.name if roomy else ""
        room = controls.top_bar(ui, "BLINDSIDE", detail, buttons, self.lit_buttons())
        scoreboard.draw(ui, room, self.stage.facts, self.briefing.toggle)
