"""Commanding by mouse: a box round units, a click on an enemy, and the buttons for an army."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle.army import Army, moves_for
from game.client.battle.draft import Draft
from game.client.battle.tool import Tool
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.mouse import pressed, released
from game.client.ui import Action, Ui, columns
from game.client.view.actors import Actor, actors_of
from game.client.view.marks import Marks, feet_of
from game.engine.components import Unit
from game.engine.staff import Combined, Command, Footing, Staff
from game.render.camera import Pixel
from game.table.figure import Figure

ROW = 30
LEAST_BOX = 12  # interface units; a shorter drag is a click
NAMED = 3  # units that a warning names
Button = tuple[str, Action | None, str]


class Forecast(NamedTuple):
    """What engaging an enemy would come to: where each mover would end, and the odds of the attacks from there."""

    ghosts: dict[str, Actor]
    odds: Combined


def _unused_attacks(names: Sequence[str]) -> str:
    more = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
    return f"{', '.join(names[:NAMED])}{more} can still attack. Attacks that are not made now are lost."


class Commanding(Tool):
    """It shares the mouse with one decision's tool, in rules that have a staff."""

    def __init__(self, army: Army, staff: Staff, footing: Footing, draft: Draft) -> None:
        self.army = army
        self.staff = staff
        self.footing = footing
        self.draft = draft
        self.battle = draft.battle
        self.view = draft.stage.view
        self._corner: Pixel | None = None
        self._forecasts: Latest[Forecast] = Latest(draft.app.jobs)
        self._pointed: Command | None = None
        self.forecast: Forecast | None = None
        self._warn()

    @classmethod
    def of(cls, army: Army, draft: Draft) -> "Commanding | None":
        """None if no command can be given in this decision."""
        return cls(army, army.staff, army.footing, draft) if army.staff and army.footing else None

    def close(self) -> None:
        self._forecasts.forget()

    def _yet_to_attack(self) -> list[str]:
        """The units whose attacks the main button would give up."""
        if not self.footing.acting:
            return [] if self.footing.moving else self.army.free
        armed = any(option.targets and not option.refusal for option in self.draft.options)
        return [self.footing.acting] if armed else []

    def _warn(self) -> None:
        if units := self._yet_to_attack():
            warning = _unused_attacks([self._name(uid) for uid in units])
            self.draft.ends = [option._replace(warning=warning) for option in self.draft.ends]

    def _name(self, uid: str) -> str:
        return str(self.battle.state[uid][Unit].name)

    @property
    def instructions(self) -> str:
        if self.footing.acting and not self.army.selected:
            return ""
        if not self.army.selected:
            doing = "click to move · click an enemy to close in" if self.footing.moving else "click an enemy to attack"
            plain = not self.draft.decision.unit or not self.footing.attacks_follow
            return f"{self.draft.decision.prompt if plain else doing} · drag a box round a group"
        marching = "click the table to move in formation · " if self.footing.moving else ""
        return f"{len(self.army.selected)} selected · {marching}click an enemy to engage it"

    # Selecting

    def _select(self, units: Sequence[str]) -> None:
        if not units:
            return
        if self.footing.moving:
            self.draft.sender.give(self.staff.gather(units))
        else:
            self.army.selected = tuple(units)

    def _next_unit(self) -> str:
        return next((uid for uid in self.army.free if uid in self.draft.selects), "")

    def take_next(self) -> None:
        if uid := self._next_unit():
            self.army.selected = ()
            self.draft.sender.give(self.draft.selects[uid].order)

    def cancel(self) -> bool:
        if self._corner:
            self._corner = None
        elif not self.army.selected:
            return False
        elif self.footing.moving:
            self._select([self.draft.decision.unit])
        else:
            self.army.selected = ()
        return True

    @property
    def box(self) -> pygame.Rect | None:
        box = self.view.box_from(self._corner) if self._corner else None
        return box if box and max(box.size) > LEAST_BOX * self.draft.app.ui.scale else None

    def boxed(self, event: pygame.Event) -> bool:
        """Follow the left button, and say whether it has just ended a box. With Shift, a box adds to the selection."""
        if pressed(event):
            self._corner = self.view.mouse
        if self.box and (moving := self.draft.spatial):
            moving.gesture.cancel()
        if not released(event):
            return False
        box = self.box
        self._corner = None
        if not box:
            return False
        boxes = self.view.boxes
        kept = self.army.selected if self.draft.app.shifted else ()
        inside = [uid for uid in boxes if box.collidepoint(boxes[uid].center)]
        self._select([uid for uid in self.footing.ready if uid in inside or uid in kept])
        return True

    # Engaging

    def _engagement(self, uid: str) -> Command | None:
        """What a click on a unit would command. A lone unit makes its own attacks, and only closes in by command."""
        parts = self.battle.state.get(uid, {})
        decision = self.draft.decision
        if Figure not in parts or not self.battle.setup.lineup.hostile(parts[Unit].side, decision.side):
            return None
        if self.army.selected:
            return Command("engage", self.army.selected, uid)
        attackable = any(uid in option.targets for option in self.draft.options)
        closing = self.footing.moving and self.footing.attacks_follow and decision.unit and not attackable
        return Command("engage", (decision.unit,), uid) if closing else None

    def click(self, uid: str) -> bool:
        """Engage a unit, and say whether that is what a click on it means."""
        command = self._engagement(uid)
        if command:
            self.army.begin(command)
        return command is not None

    def _foresee(self, command: Command, progress: Progress) -> Forecast:
        fork = self.battle.fork()
        if self.footing.moving:
            moves_for(self.staff, fork, command, progress)
        before = actors_of(self.battle.state)
        moved = {uid: actor for uid, actor in actors_of(fork.state).items() if actor.figure != before[uid].figure}
        ghosts = {uid: actor._replace(uid="", ghost=True) for uid, actor in moved.items()}
        return Forecast(ghosts, self.staff.combined(fork, command))

    def point_at(self, uid: str) -> bool:
        """Forecast what a click on a unit would command, and say whether it would."""
        if self.box and (moving := self.draft.spatial):
            moving.pointing = False
        self._pointed = command = None if self.box else self._engagement(uid)
        if command:
            self.forecast = self._forecasts.exactly(command, partial(self._foresee, command))
        else:
            self.forecast = None
            self._forecasts.forget()
        return command is not None

    # Drawing

    def ghosts(self) -> Sequence[Actor]:
        return list(self.forecast.ghosts.values()) if self.forecast else ()

    def under(self, marks: Marks) -> None:
        state = self.battle.state
        for uid in self.army.selected:
            marks.round_base(state[uid][Figure], 0.25, theme.GOLD, 2)
        for uid, ghost in self.forecast.ghosts.items() if self.forecast else ():
            marks.line([feet_of(state[uid][Figure]), feet_of(ghost.figure)], theme.WHITE, 1.5, dashed=True)

    def over(self, marks: Marks) -> None:
        if box := self.box:
            pygame.draw.rect(marks.ui.surface, theme.GOLD, box, 1)
        if not (self._pointed and self.forecast):
            return
        target = self.battle.state[self._pointed.target][Figure]
        marks.round_base(target, 0.3, theme.RED, 3)
        odds = self.forecast.odds
        if self.forecast.ghosts:
            words = f"Click to {'engage' if self.army.selected else 'close in'} · then {odds.words}"
        elif self.footing.acting:
            words = f"Click to engage · from here: {odds.words}{' if undefended' if odds.attacks else ''}"
        elif self.footing.moving:
            words = f"From here: {odds.words}"
        else:
            words = f"Click to engage · {odds.words}" if odds.attacks else odds.words.capitalize()
        marks.below(words, target, *((theme.GOLD, theme.INK) if odds.attacks else (theme.INK, theme.TEXT)))

    def _buttons(self) -> list[Button]:
        army = self.army
        moving = self.footing.moving
        units = army.selected or tuple(army.free)
        advance = partial(army.begin, Command("advance", units)) if units else None
        whole = "" if army.selected else "every unit that is not holding: "
        label = "Advance" if army.selected else "Advance all"
        if moving:
            attack = (label, advance, f"{whole}each closes on its nearest enemy, at its own pace".capitalize())
        elif self.footing.acting:
            attack = (label, advance, "For the rest of the round, each attacks or closes in when its action comes")
        else:
            attack = ("Fire at will", advance, f"{whole}each makes its best attack".capitalize())
        if army.selected:
            hold = partial(army.begin, Command("hold", units))
            return [
                attack,
                ("Hold", hold, f"They sit this {'round' if self.footing.acting else 'phase'} out"),
                ("Deselect", self.cancel, "Esc"),
            ]
        following = ("Next unit", self.take_next if self._next_unit() else None, "The next unit that can act (N)")
        everyone = ("Select all", partial(self._select, units) if len(units) > 1 else None, "Or drag a box round some")
        return [everyone, attack] if self.footing.acting else [following, everyone, attack]

    def pinned(self, ui: Ui, x: float, y: float, width: float) -> float:
        army = self.army
        count = f"{len(army.free)} can act"
        heading = ui.heading(f"{len(army.selected)} selected" if army.selected else count, x, y, width)
        buttons = self._buttons()
        cells = columns(FRect(x, y + heading, width, ROW), len(buttons))
        for cell, (label, action, tip) in zip(cells, buttons, strict=True):
            ui.button(cell, label, action, tip=tip, size=13)
        return heading + ROW + 6
