"""The screen on which a match is played. It shows what the match does, and runs its bots' thinking as jobs."""

import math
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client.app import App
from game.client.battle import menus, sequels
from game.client.battle.aiming import Aiming
from game.client.battle.army import Army, Obeying
from game.client.battle.audience import Beat
from game.client.battle.debrief import Debrief
from game.client.battle.deciding import Deciding
from game.client.battle.facts import CROWD
from game.client.battle.hand_over import HandOver
from game.client.battle.hint import Hint
from game.client.battle.panel import Panel
from game.client.battle.real_dice import with_dice
from game.client.battle.recapping import Recapping
from game.client.battle.refereeing import Referee
from game.client.battle.screen import BattleScreen, Button
from game.client.battle.sender import Sender
from game.client.battle.status_line import StatusLine
from game.client.battle.troubles import Troubles
from game.client.jobs import Job, Progress, first_result
from game.client.keyboard import is_command
from game.client.ui import Action, Ui
from game.engine.events import RoundBegan
from game.engine.options import Kind
from game.engine.orders import Order, Refusal, TakeBack
from game.match.match import Change, Match
from game.match.turns import AutomaticTurn

PANELS: tuple[type[Panel], ...] = (Troubles,)
"""What floats over the table besides the hint, from the bottom up."""
CLOSENESS = 1.14  # the table's corners matter less once everyone is deployed


class PlayScreen(BattleScreen):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match.battle, CLOSENESS if match.battle.round else 1.0)
        self.match = match
        self.overlays.threats.people = match.people
        self.aiming = Aiming()
        self.army = Army(app, match)
        self.hint = Hint(app, match, self.stage)
        self.hand_over = HandOver(match, self.stage)
        self.recapping = Recapping(self.stage, match.battle, self.set_aside)
        self.panels = [self.hint, *(panel(app, match, self.stage) for panel in PANELS)]
        self._thinking: tuple[AutomaticTurn, Job[Order]] | None = None
        self._steps_at_opening = list(match.battle.steps)
        self._steps_logged = len(match.battle.steps)
        self._activated = ""  # the unit whose activation it is, whoever must decide
        self._revealed = ""  # the last unit that was brought into view for a person
        self._hurried = False  # the bots' orders go unshown until a person next decides
        self._result_shown = False
        match.observe(self._changed)

    @property
    def kept_in(self) -> Path | None:
        return self.match.journal.path

    # Following the match

    def prepare(self, progress: Progress) -> None:
        self.log.rewrite(self._steps_at_opening, progress=progress)

    def opened(self) -> None:
        self._changed(Change.REWOUND)
        begun = any(step.side in self.match.people for step in self._steps_at_opening)
        if self.match.people and self.battle.decision and not begun:
            self.briefing.offer()

    def _changed(self, change: Change) -> None:
        if not self.ready:
            return
        self.recapping.leave()
        self.stage.owners = self.match.seating.shared_units(self.battle)
        if change is Change.DELEGATED:
            self.briefing.dismiss()
        steps = self.battle.steps
        if change is Change.PLAYED:
            self._show_last_step()
        elif change is Change.REWOUND:
            self.army.forget()
            self.playback.show(steps)
            self.log.rewrite(steps, start=min(self._steps_logged, len(steps)) - 1)
            self._steps_logged = len(steps)
        self._stop_working()
        self._take_up_the_decision()
        self.app.dirty = True

    def _show_last_step(self) -> None:
        steps = self.battle.steps
        if self.playback.busy:
            self.playback.skip()
        self._steps_logged = len(steps)
        if not self.match.history.was_automatic(len(steps) - 1):
            self.hand_over.dismiss()
            self.app.clear_notice()  # whatever was refused before no longer matters
            self.briefing.dismiss()
        if isinstance(steps[-1].order, TakeBack):
            self.log.mark_taken_back(steps)
        self.playback.add(steps[-1])
        self.playback.tick(math.inf if self.speed == math.inf else 0)

    def _stop_working(self) -> None:
        if self._thinking:
            _, job = self._thinking
            job.cancel()
        self._thinking = None
        self.tool.close()
        self.tool = self.looking
        for panel in self.panels:
            panel.reset()

    def _take_up_the_decision(self) -> None:
        decision = self.battle.decision
        self.recapping.tell(None if decision is None or decision.reaction else self.match.person_to_decide)
        if decision is None:
            return
        self._result_shown = False
        if not decision.reaction and decision.unit != self._activated:
            self._activated = decision.unit
            self.aiming = Aiming()
            if not self.aside:
                self.stage.selected = ""
        if self.match.person_to_decide is not None:
            if obeying := self.army.take_stock():
                self.tool = obeying
                return
            self.tool = Deciding(self.app, self.match, self.stage, self.aiming, self.army)
            if self._hurried:
                self.playback.skip()
            self._hurried = False

    def began(self, beats: list[Beat]) -> None:
        if self.aside is self.recapping:
            return
        for beat in beats:
            self.log.add(self._steps_logged - 1, beat.lines)
            if beat.event == RoundBegan(1) and self.view.untouched and not self.calm:
                self.view.zoom(1)

    @property
    def resting(self) -> bool:
        return isinstance(self.tool, Deciding) or self.battle.decision is None

    def may_attack_again(self, uid: str) -> bool:
        options = self.tool.draft.options if isinstance(self.tool, Deciding) else []
        attacks = [option for option in options if option.kind is Kind.AIM and not option.refusal]
        return any(attack.order.unit == uid and attack.targets for attack in attacks)

    @property
    def speed(self) -> float:
        if self._hurried:
            return math.inf
        if not self.match.history.was_automatic(self._steps_logged - 1):
            return super().speed
        return super().speed * max(len(self.stage.facts.units) / CROWD * 1.5, 1)

    def skip(self) -> None:
        """End the animation, and if it is a bot's show no more until a person must decide."""
        waiting_for_a_bot = not isinstance(self.tool, Deciding) and not self.battle.result
        self._hurried = waiting_for_a_bot and bool(self.match.people)
        self.playback.skip()

    def tick(self, seconds: float) -> bool:
        changed = super().tick(seconds)
        if not self.ready or self.playback.busy or isinstance(self.aside, Referee):
            return changed
        if isinstance(self.tool, Deciding):
            self._reveal_the_acting_unit()
            changed |= not self.briefing.shown and self.hand_over.tick(seconds, self.calm)
        elif self.battle.decision:
            self.play_automatically()
        elif self.playback.still and not self._result_shown:
            self._result_shown = True
            self.ended()
        return changed

    def _reveal_the_acting_unit(self) -> None:
        """Play can pass to a unit that is out of the picture."""
        if self._revealed != self.stage.acting and not self.framing.away and not self.calm:
            self._revealed = self.stage.acting
            self.stage.reveal(self._revealed)

    def play_automatically(self) -> None:
        """Start the thinking for a decision that no person takes, or play what it chose."""
        if self._thinking:
            turn, job = self._thinking
            if job.done:
                self._thinking = None
                self._finish_turn(turn, job.result())
                self.app.dirty = True
        elif due := self.match.automatic_turn():
            self._thinking = (due, self.app.jobs.start(partial(first_result, due.thinking)))

    def _finish_turn(self, turn: AutomaticTurn, order: Order) -> None:
        finish = partial(self.match.finish_turn, turn, order)
        try:
            with_dice(self.app, self.match, order, finish, optional=False)
        except Refusal:
            finish()  # which is refused too, and holds play up

    # Leaving

    def ended(self) -> None:
        self.debrief()

    def debrief(self) -> None:
        answers = sequels.answers(self, self.match)
        self.app.open(Debrief(self.app, self.battle, self.match.journal, self.view.camera, answers))

    def back(self) -> None:
        if isinstance(self.tool, Obeying):
            self.army.stop()
            return
        menus.main(self.app, self.match, report=self.debrief, leave=partial(self.leaving, self.close))

    def leaving(self, proceed: Action) -> None:
        if self.match.journal.error:
            menus.warn_unsaved(self.app, self.match, proceed)
        else:
            proceed()

    def closed(self) -> None:
        self._stop_working()
        self.ready = False
        super().closed()

    def rescue(self) -> str:
        return "" if self.match.journal.error else f"The battle is saved in {self.kept_in}."

    # Input

    def _toggle_referee(self) -> None:
        referee = Referee(self.app, self.match, self.stage, leave=partial(self.set_aside, None))
        self.set_aside(None if isinstance(self.aside, Referee) else referee)

    def buttons(self) -> list[Button]:
        sender = Sender(self.app, self.match)
        history = self.match.history
        return [
            ("Undo", sender.undo if history.undoable() else None, "Take back anything since the last roll (Ctrl+Z)"),
            ("Redo", sender.redo if history.can_redo else None, "Play again what was undone (Ctrl+Y)"),
            ("Hint", self.hint.ask if isinstance(self.tool, Deciding) else None, "What the Hard bot would do (H)"),
            ("Referee", self._toggle_referee, "Move or revive figures, change numbers, roll your own dice"),
            *self.shared_buttons(),
            ("Menu", self.back, ""),
        ]

    def key(self, event: pygame.Event) -> None:
        command = is_command(self.app.mods)
        sender = Sender(self.app, self.match)
        if event.key == pygame.K_SPACE:
            # It has no other job: a press that comes just as an animation ends must do no harm.
            self.skip()
        elif command and (event.key == pygame.K_y or (event.key == pygame.K_z and self.app.shifted)):
            sender.redo()
        elif command and event.key == pygame.K_z:
            sender.undo()
        elif event.key in (pygame.K_COMMA, pygame.K_PERIOD) and self._recap_is_due:
            self.recapping.step(1 if event.key == pygame.K_PERIOD else -1)
        elif event.key == pygame.K_h and isinstance(self.tool, Deciding):
            self.hint.ask()
        else:
            self.active.event(event)

    def click_row(self, uid: str) -> None:
        if isinstance(tool := self.active, Deciding):
            tool.click_row(uid)
        else:
            super().click_row(uid)

    # Drawing

    def status(self) -> StatusLine:
        if self.playback.busy:
            return StatusLine(f"Press {self.app.bindings.names['skip']} or click here to skip", action=self.skip)
        if result := self.battle.result:
            return StatusLine(result.verdict, result.winner)
        assert self.battle.decision
        side = self.battle.decision.side
        if isinstance(self.tool, Deciding):
            return StatusLine(f"{self.match.addressee}: {self.tool.instructions()}", side)
        if self.tool.hint:
            return StatusLine(self.tool.hint, side)
        doing = "held up" if self.match.held_up else "thinking"
        return StatusLine(f"{self.match.lineup.names[side]} is {doing}", side)

    @property
    def _recap_is_due(self) -> bool:
        """Not while the turn is still being shown for the first time, since it would give the dice away."""
        return self.aside is self.recapping or not (self.playback.busy or self.aside)

    def draw_under_the_cards(self, ui: Ui) -> None:
        if isinstance(self.active, Deciding):
            self.hand_over.draw(ui)
        if self._recap_is_due:
            self.recapping.draw(ui)

    def draw_over(self, ui: Ui) -> None:
        stage = self.stage
        tool = self.active
        self.view.covered["legend"] = ui.pixels(FRect(stage.area.x, stage.area.bottom - 180, 250, 180))
        tool.floating(ui)
        for panel in self.panels:
            panel.draw(ui)

    def draw_card(self, ui: Ui) -> None:
        tool = self.active
        if isinstance(tool, Deciding) and tool.prompt and (tool.prompt.pools or self.playback.bout.pending):
            self.card.hide()  # the prompt tells the attack itself
        else:
            self.card.draw(ui, self.stage.floor, yielding=tool is not self.looking)

    def draw_side(self, ui: Ui, panel: FRect) -> None:
        if isinstance(tool := self.active, Deciding) and tool.prompt:
            tool.prompt.draw(ui, panel)
        else:
            super().draw_side(ui, panel)

    def draw_foot(self, ui: Ui, rect: FRect) -> None:
        if self.battle.result and not self.playback.busy:
            ui.button(rect, "Battle report", self.debrief, "primary")
        else:
            self.active.foot(ui, rect)
