"""A person's decision: the tools and buttons for whatever options are on offer."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.battle import option_rows
from game.client.battle.aiming import Aim, Aiming
from game.client.battle.closing import ClosingIn
from game.client.battle.moving import Moving
from game.client.battle.placing import Placing
from game.client.battle.tool import Tool, pressed, released
from game.client.view.camera import Pixel
from game.client.view.drape import Drape
from game.client.view.marks import Marks
from game.client.view.table_view import Actor
from game.client.view.viewport import CLICK
from game.client.widgets import dialogs
from game.client.widgets.ui import Ui
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.orders import Kind, Option, Order
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.client.battle.play import PlayScreen


class Deciding(Tool):
    def __init__(self, screen: "PlayScreen", aiming: Aiming) -> None:
        self.screen, self.battle, self.view, self.aiming = screen, screen.battle, screen.view, aiming
        self.options = self.battle.options
        self.selects = {
            option.order.unit: option for option in self.options if option.role == "select" and not option.refusal
        }
        self.lists_weapons = any(option.kind is Kind.AIM for option in self.options)
        self.several = next((o for o in self.options if o.kind is Kind.SEVERAL and not o.refusal), None)
        self.picks: dict[Order, list[str]] = {}
        self.numbers: dict[Order, int] = {}
        self.spatial: Moving | Placing | None = None
        self._corner: Pixel | None = None  # where a box round units was begun
        self.prompt_place = 0
        self._closing: ClosingIn | None = None
        self._closing_asked: object = None
        self._armed = ""  # the unit that the button went down on
        spatial = [option for option in self.options if option.kind in (Kind.MOVE, Kind.PLACE) and not option.refusal]
        if spatial and not (self.selects and spatial[0].kind is Kind.PLACE):
            self.take_up(spatial[0])

    def take_up(self, option: Option) -> None:
        if option.kind is Kind.PLACE:
            self.spatial = Placing(self.view, self.battle, option.order, self.screen.give)
        else:
            self.spatial = Moving(
                self.view, self.battle, option.order, self.screen.give, lambda: self.screen.app.shifted
            )

    @property
    def words(self) -> str:
        """What to do, in the mouse's terms."""
        decision = self.battle.decision
        if isinstance(self.spatial, Placing):
            return self.spatial.hint
        if self.spatial and decision and not decision.reaction:
            facing = " · drag to set facing" * self.battle.ruleset.arcs
            label = next(option.label for option in self.options if option.order == self.spatial.order)
            return (
                f"click to {label.lower()}{facing} · Shift-click for a waypoint"
                + " · click an enemy to attack" * any(o.kind is Kind.AIM and not o.refusal for o in self.options)
            )
        return decision.prompt + " · or drag a box round them" * bool(self._boxable) if decision else ""

    @property
    def in_foot(self) -> bool:
        """Whether the main button confirms the picks."""
        decision, ends = self.battle.decision, any(option.role == "end" for option in self.options)
        return bool(self.several and decision and not decision.reaction and not ends)

    @property
    def _boxable(self) -> list[str]:
        """The units that a box dragged on the table can pick."""
        choices = self.several.choices if self.several and self.several.most > 2 and not self.spatial else ()
        return [choice.key for choice in choices if Figure in self.battle.state.get(choice.key, ())]

    def _pick_in(self, box: pygame.Rect) -> None:
        for uid in self._boxable if max(box.size) > CLICK else ():
            inside = uid in self.view.boxes and box.collidepoint(self.view.boxes[uid].center)
            if self.several and inside and uid not in self.picked(self.several).picks:
                self.toggle(self.several, uid)

    def picked(self, option: Option) -> Order:
        picks = self.picks.get(option.order, [])
        return option.order._replace(picks=tuple(choice.key for choice in option.choices if choice.key in picks))

    def _closing_on(self, uid: str) -> ClosingIn | None:
        """For an enemy that cannot be attacked from here, the search for a move that would allow it."""
        if (asked := (uid, self.aiming.wishes)) != self._closing_asked:
            aim = self.aiming.aim(self.battle, uid) if Figure in self.battle.state.get(uid, ()) else None
            self._closing, self._closing_asked = None, asked
            if aim and aim.preview.refusal and not aim.option.refusal and isinstance(self.spatial, Moving):
                hostile = self.battle.state[uid][Unit].side != self.battle.state[aim.order.unit][Unit].side
                self._closing = ClosingIn(self.spatial.planner, self.aiming, uid) if hostile else None
        return self._closing

    def _attack(self, aim: Aim) -> None:
        if closing := self._closing_on(aim.order.target):
            closing.finish()
        if closing and closing.plan:
            self.screen.give(closing.plan.order)
            self.screen.app.say("In position: click the enemy again to attack, or Undo")
        else:
            self.screen.give(aim.order)
            self.aiming.picks.clear()

    def choose(self, option: Option, order: Order | None = None) -> None:
        give = partial(self.screen.give, order or option.order)
        if option.warning:
            dialogs.confirm(self.screen.app, f"{option.label}?", option.warning, "Do it", give)
        else:
            give()

    def _point(self) -> None:
        """Bring the tools up to date with what the mouse is over."""
        hovered = "" if self.spatial and self.spatial.gesture.anchor else self.screen.hovered
        if self.spatial:
            self.spatial.pointing = not (hovered or self.screen.app.ui.covered or self.view.dragging)
        if isinstance(self.spatial, Moving):
            closing = self._closing_on(hovered)
            self.spatial.suggested = closing.plan if closing else None
        if hovered in self.aiming.aims(self.planned):
            self.aiming.focus = hovered
        elif not self.aiming.held:
            last = self.aiming.aims(self.planned).get(self.aiming.focus)
            if self.planned is not self.battle or (last and last.preview.refusal and self.screen.stage.facts.crowded):
                self.aiming.focus = ""

    @property
    def planned(self) -> Battle:
        plan = self.spatial.plan if isinstance(self.spatial, Moving) else None
        return (plan.continued if plan else None) or self.battle

    def tick(self) -> bool:
        searching = self._closing is not None and not self._closing.ready
        if self._closing:
            self._closing.proceed()
        return bool(self.spatial and self.spatial.tick()) or searching

    def drapes(self) -> Sequence[Drape]:
        self._point()
        return self.spatial.drapes() if self.spatial else ()

    def ghosts(self) -> Sequence[Actor]:
        return self.spatial.ghosts() if self.spatial else ()

    def under(self, marks: Marks) -> None:
        picked = self.picks.get(self.several.order, []) if self.several else []
        offered = [choice.key for choice in self.several.choices] if self.several else []
        for uid in picked if self.screen.stage.facts.crowded else (*self.selects, *offered):
            if figure := self.battle.state.get(uid, {}).get(Figure):
                color = theme.GOLD if uid in picked else theme.WHITE
                marks.ring(
                    figure.at,
                    figure.feet,
                    figure.base / 2 + 0.35,
                    color,
                    3 if uid in picked else 1.5,
                    uid not in picked,
                )
        if self.spatial:
            self.spatial.under(marks)

    def over(self, marks: Marks) -> None:
        if self.spatial:
            self.spatial.over(marks)
        if self._corner:
            pygame.draw.rect(marks.ui.surface, theme.GOLD, self.view.box_from(self._corner), 1)
        self.aiming.draw(marks, self.planned)

    def cancel(self) -> bool:
        return bool(self.spatial and self.spatial.cancel())

    def use(self, uid: str) -> bool:
        """Do what a click on a unit means, and say whether it meant anything."""
        if self.several and any(choice.key == uid for choice in self.several.choices):
            self.toggle(self.several, uid)
        elif uid in self.selects:
            self.screen.give(self.selects[uid].order)
        elif option := next((o for o in self.options if o.kind is Kind.PLACE and o.order.unit == uid), None):
            self.take_up(option)
        elif aim := self.aiming.aims(self.battle).get(uid):
            self._attack(aim)
        else:
            return self.screen.switch_to(uid)
        return True

    def event(self, event: pygame.Event) -> None:
        uid = self.view.actor_at()
        if event.type == pygame.KEYDOWN:
            self._key(event.key)
        elif pressed(event) and uid and not (self.spatial and uid == self.spatial.order.unit):
            self._armed = uid
        elif released(event) and self._armed:
            armed, self._armed = self._armed, ""
            if armed == uid:
                self.screen.clicked(uid)
        elif self.spatial:
            self.spatial.event(event)
        elif pressed(event) and self._boxable:
            self._corner = self.view.mouse
        elif released(event) and self._corner:
            box, self._corner = self.view.box_from(self._corner), None
            self._pick_in(box)
        else:
            self.screen.inspect(event)

    def _key(self, key: int) -> None:
        aims, targets = [o for o in self.options if o.kind is Kind.AIM], list(self.aiming.aims(self.planned))
        if 0 <= key - pygame.K_1 < min(len(aims), 9):
            self.aiming.choose(aims[key - pygame.K_1])
        elif key == pygame.K_TAB and targets and (focus := self.aiming.focused(self.planned)):
            self.aiming.focus, self.aiming.held = targets[(targets.index(focus.order.target) + 1) % len(targets)], True
        elif key == pygame.K_RETURN and self.several:
            self.choose(self.several, self.picked(self.several))
        elif key == pygame.K_n:
            self.screen.next_unit()
        elif key == pygame.K_b and isinstance(self.spatial, Moving):
            gaits = [gait.key for gait in self.spatial.planner.gaits]
            self.spatial.gait = gaits[(gaits.index(self.spatial.gait) + 1) % len(gaits)]

    def toggle(self, option: Option, key: str) -> None:
        self.several, picks = option, self.picks.setdefault(option.order, [])
        picks[:] = [other for other in picks if other != key] if key in picks else [*picks, key]
        del picks[: max(len(picks) - option.most, 0)]

    def panel(self, ui: Ui, x: float, top: float, width: float) -> float:
        taken = self.aiming.weapons(ui, x, top, width, self.battle, self.planned)
        return taken + option_rows.panel(ui, self, x, top + taken, width)

    def pinned(self, ui: Ui, x: float, y: float, width: float) -> float:
        return self.aiming.details(ui, x, y, width, self.planned, self.planned is not self.battle)
