"""Playing a battle: people's orders, bots' turns, hints, undo, and the record that is kept as it goes."""

import math
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from game.bots.players import PERSON, make_bot, seat
from game.client.app import App
from game.client.battle import menus, option_rows, prompts
from game.client.battle.aiming import Aiming
from game.client.battle.debrief import Debrief
from game.client.battle.deciding import Deciding
from game.client.battle.hint import Hint
from game.client.battle.moving import Moving
from game.client.battle.playback import CROWD, Beat
from game.client.battle.refereeing import Referee
from game.client.battle.screen import BattleScreen, Button
from game.client.battle.tool import Tool
from game.client.pacing import advance
from game.client.widgets.ui import Action, Ui
from game.client.widgets.work import Work
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.components import SIDES
from game.engine.log import verdict
from game.engine.orders import Order, Refusal
from game.files.records import Journal

THINKING = 0.008  # seconds of a frame that a bot may have


class PlayScreen(BattleScreen):
    def __init__(self, app: App, battle: Battle, journal: Journal, seats: tuple[str, str]) -> None:
        super().__init__(app, battle)
        self.journal, self.seats = journal, seats
        self.bots = seat(["quick" if name == PERSON else name for name in seats], self.setup.seed)
        stored = journal.notes.get("standing")
        self.standing: dict[str, str] = dict(stored) if isinstance(stored, dict) else {}
        self.aiming = Aiming()
        self.hint: Hint | None = None
        self._deploying: set[int] = set()  # sides whose deployment is left to a bot
        self._unasked: set[int] = set()  # steps that no person chose
        self._thinking: Iterator[Advice | None] | None = None
        self._prepared = self._debriefed = False
        self._unit = self._shown = ""
        self._hurried = False  # the bots' orders go unshown until a person next decides
        self._refresh()

    # Orders

    def automatic(self, side: int) -> bool:
        return self.seats[side] != PERSON or (side in self._deploying and self.battle.round == 0)

    def _refresh(self) -> None:
        decision = self.battle.decision
        self._thinking, self.hint, self.tool = None, None, Tool()
        self._debriefed &= decision is None
        if decision and not decision.reaction and decision.unit != self._unit:
            self._unit, self.aiming = decision.unit, Aiming()
            self.selected = self.selected if self.aside else ""
        if decision and not self.automatic(decision.side):
            self.tool = Deciding(self, self.aiming)
            if self._hurried:
                self.playback.skip()
            self._hurried = False

    @property
    def speed(self) -> float:
        bot = len(self.battle.steps) - 1 in self._unasked
        return math.inf if self._hurried else super().speed * max(bot * len(self.stage.facts.units) / CROWD * 1.5, 1)

    def skip(self) -> None:
        self._hurried = PERSON in self.seats and not isinstance(self.tool, Deciding) and not self.battle.result
        super().skip()

    def give(self, order: Order, unasked: bool = False) -> None:
        self.playback.skip()
        self.battle.apply(order)
        index = len(self.battle.steps) - 1
        if not unasked:
            self.app.notice = ""  # whatever was refused before no longer matters
        self._unasked = self._unasked | {index} if unasked else self._unasked - {index}
        self.playback.add(self.battle.steps[-1])
        self.playback.tick(0)
        self._refresh()

    def began(self, beat: Beat) -> None:
        super().began(beat)
        self.log.add(len(self.battle.steps) - 1, beat.lines)

    @property
    def fighters(self) -> set[str]:
        """Who a prompt is about: the unit that must answer, the one that is acting, and its target."""
        aimed = next((step.order for step in reversed(self.battle.steps[-20:]) if step.order.target), Order(""))
        return {self.acting, self._unit, aimed.unit, aimed.target}

    def _undoable(self) -> int:
        """How many steps go back to a person's last order, or 0 if dice have been rolled since."""
        for count, step in enumerate(reversed(self.battle.steps[1:]), 1):
            if step.dice:
                break
            if len(self.battle.steps) - count not in self._unasked and (
                step.side is None or self.seats[step.side] == PERSON
            ):
                return count
        return 0

    def undo(self) -> None:
        if not (count := self._undoable()):
            raise Refusal("Only what came after the last roll of the dice can be undone")
        for _ in range(count):
            self.battle.undo()
        self._deploying.clear()
        self.playback.show(self.battle.state)
        self.log.cut(len(self.battle.steps) - 1)
        self._refresh()

    def _selects_before(self) -> list[Order]:
        """If the last order only picked a unit, every unit that it could have picked."""
        steps = self.battle.steps
        if self._undoable() != 1 or not self.battle.decision or self.battle.decision.side != steps[-1].side:
            return []
        offered = [o.order for o in self.battle.at(len(steps) - 2).options if o.role == "select" and not o.refusal]
        return offered if steps[-1].order in offered else []

    def switch_to(self, uid: str) -> bool:
        """A unit that has done nothing yet can be swapped for another."""
        order = next((order for order in self._selects_before() if order.unit == uid), None)
        if order:
            self.undo()
            self.give(order)
        return order is not None

    def next_unit(self) -> None:
        offered = [o.order.unit for o in self.battle.options if o.role == "select" and not o.refusal]
        units = offered or [order.unit for order in self._selects_before()]
        ranks = list(self.battle.state)
        later = [uid for uid in units if self.acting and ranks.index(uid) > ranks.index(self.acting)]
        if units:
            self.clicked((later or units)[0])

    def clicked(self, uid: str) -> None:
        if not (isinstance(self.active, Deciding) and self.active.use(uid)):
            super().clicked(uid)

    def set_standing(self, key: str, mode: str) -> None:
        self.standing[key] = mode
        self.journal.note(standing=dict(self.standing))

    def deploy_automatically(self, *sides: int) -> None:
        self._deploying.update(sides)
        self._refresh()

    # Bots

    def _when_prepared(self, proceed: Action) -> None:
        def done(_: object) -> None:
            self._prepared = True
            proceed()

        if self._prepared:
            proceed()
        else:
            self.app.open(
                Work(self.app, "Studying the ground", lambda _: self.battle.ruleset.advisor.prepare(self.battle), done)
            )

    def _think(self, side: int) -> None:
        self._thinking = self._thinking or self.bots[side].think(self.battle)
        if advice := advance(self._thinking, THINKING):
            self.give(advice.order, unasked=True)

    def ask_hint(self) -> None:
        def start() -> None:
            self.hint = Hint(self.battle, make_bot("veteran", len(self.battle.steps)))

        if isinstance(self.tool, Deciding):
            self._when_prepared(start)

    def tick(self, seconds: float) -> bool:
        busy, decision = super().tick(seconds), self.battle.decision
        if self.playback.busy or isinstance(self.aside, Referee):
            return busy
        if self._shown != self.acting and isinstance(self.tool, Deciding):
            self._shown = self.acting  # play can pass to a unit that is out of the picture
            if actor := self.playback.actors.get(self.acting):
                self.view.reveal(actor.figure)
        if decision is None and not self._debriefed and not self.playback.flashes:
            self._debriefed = True
            self.ended()
        elif decision and self.automatic(decision.side):
            self._when_prepared(partial(self._think, decision.side))
        elif order := prompts.standing_answer(self.battle, self.standing):
            self.give(order, unasked=True)
        else:
            return bool(self.hint and self.hint.tick(THINKING)) or busy
        return True

    # Menus

    def ended(self) -> None:
        self.debrief()

    def debrief(self) -> None:
        self.app.open(Debrief(self.app, self.battle, self.journal, self))

    def back(self) -> None:
        menus.main(self)

    def leaving(self, proceed: Action) -> None:
        if self.journal.error:
            menus.warn_unsaved(self, proceed)
        else:
            proceed()

    def rescue(self) -> str:
        return "" if self.journal.error else f"The battle is saved in {self.journal.path}."

    def _toggle_referee(self) -> None:
        self.aside = None if isinstance(self.aside, Referee) else Referee(self)

    def buttons(self) -> list[Button]:
        return [
            ("Undo", self.undo if self._undoable() else None, "Take back anything since the last roll (Ctrl+Z)"),
            ("Hint", self.ask_hint if isinstance(self.tool, Deciding) else None, "What the veteran bot would do (H)"),
            ("Referee", self._toggle_referee, "Move figures, set numbers, type real dice"),
            *self.shared_buttons(),
            ("Menu", self.back, ""),
        ]

    def key(self, key: int) -> None:
        end = next((option for option in self.battle.options if option.role == "end" and not option.refusal), None)
        if key == pygame.K_SPACE and end and isinstance(tool := self.active, Deciding):
            tool.choose(end)
        elif key == pygame.K_z:
            self.undo()
        elif key == pygame.K_h:
            self.ask_hint()

    # Drawing

    def carded(self) -> str:
        tool = self.active
        if isinstance(tool, Deciding) and (tool.lists_weapons or tool.spatial or tool.several or self.acting):
            # The controls stay put while the mouse crosses the table; the force list shows any other card.
            return self._listed or self.selected or (tool.spatial.order.unit if tool.spatial else self.acting)
        return super().carded() if not self.aside else self.selected or self.acting

    def status(self) -> tuple[int | None, str]:
        decision, result = self.battle.decision, self.battle.result
        if self.playback.busy:
            return None, "Click or press Space to skip"
        if decision is None:
            return (result.winner, verdict(*result)) if result else (None, "")
        if isinstance(self.tool, Deciding):
            return (
                decision.side,
                f"{SIDES[decision.side]}: {'answer the prompt' if decision.reaction else self.tool.words}",
            )
        return decision.side, f"{SIDES[decision.side]} is thinking"

    def draw_over(self, ui: Ui) -> None:
        tool, decision = self.active, self.battle.decision
        self.view.covered["legend"] = ui.pixels(FRect(self.area.x, self.area.bottom - 180, 250, 180))
        if self.hint:
            self.hint.draw(ui, self)
        if isinstance(tool, Deciding) and decision and decision.reaction:
            prompts.draw(ui, self, tool, decision)
        else:
            self.draw_tray(ui, self.stage.facts.tray or self.pools, self.area.bottom - 58)
        if isinstance(tool, Deciding) and isinstance(tool.spatial, Moving):
            tool.spatial.legend(ui, self.area)
        if self.journal.error:
            menus.unsaved_banner(ui, self)

    def draw_foot(self, ui: Ui, rect: FRect) -> None:
        if not (decision := self.battle.decision):
            ui.button(rect, "Battle report", self.debrief, "primary")
        elif isinstance(tool := self.active, Deciding):
            option_rows.foot(ui, tool, rect, decision)
