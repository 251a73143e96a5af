"""A person's decision: what the mouse and the keys do with the options on offer."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import option_rows
from game.client.battle.aiming import Aiming
from game.client.battle.army import Army
from game.client.battle.attacking import Attacking
from game.client.battle.commanding import Commanding
from game.client.battle.demolishing import Demolishing
from game.client.battle.draft import Draft
from game.client.battle.moving import Moving
from game.client.battle.placing import Placing
from game.client.battle.prompts import Prompt
from game.client.battle.sender import Sender
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool
from game.client.mouse import pressed, released
from game.client.ui import Ui
from game.client.view.actors import Actor
from game.client.view.marks import Marks
from game.client.view.tints import TintLayer
from game.client.view.viewport import CLICK
from game.engine.battle import Battle
from game.engine.options import Kind
from game.engine.views import Card
from game.match.match import Match
from game.render.camera import Pixel
from game.table.figure import Figure


class Deciding(Tool):
    """One is made for each state in which a person must decide."""

    def __init__(self, app: App, match: Match, stage: Stage, aiming: Aiming, army: Army) -> None:
        self.app = app
        self.match = match
        self.stage = stage
        self.view = stage.view
        self.aiming = aiming
        self.battle = match.battle.at(len(match.battle.steps) - 1)  # jobs read it while the match goes on
        assert match.battle.decision
        self.decision = match.battle.decision
        self.sender = Sender(app, match)
        self.draft = Draft(app, stage, self.battle, self.decision, self.sender)
        self.attacking = Attacking(app, stage, self.battle, self.sender, aiming)
        self.prompt = Prompt(self.draft) if self.decision.reaction else None
        self.commanding = Commanding.of(army, self.draft)
        self.lists_weapons = bool(self.attacking.weapons)
        self._box_corner: Pixel | None = None  # where a box round units was begun
        self._pressed_unit = ""

    def close(self) -> None:
        self.draft.close()
        self.attacking.close()
        if self.commanding:
            self.commanding.close()

    @property
    def spatial(self) -> Moving | Placing | Demolishing | None:
        return self.draft.spatial

    @property
    def _moving(self) -> Moving | None:
        return self.spatial if isinstance(self.spatial, Moving) else None

    @property
    def _parts(self) -> list[Tool]:
        return [part for part in (self.spatial, self.commanding) if part]

    @property
    def _commands_a_group(self) -> bool:
        """Then the attacks of the one unit in hand are not shown."""
        return bool(self.commanding and self.commanding.army.selected)

    @property
    def _aims_at_terrain(self) -> bool:
        return isinstance(self.spatial, Demolishing) and not self.stage.hovered

    def subject(self) -> str:
        return self.spatial.order.unit if self.spatial else self.decision.unit

    def planned(self) -> Battle | None:
        plan = self._moving.plan if self._moving else None
        return plan.after if plan else None

    def planned_card(self) -> Card | None:
        return self._moving.sketch.card if self._moving and self._moving.sketch else None

    def instructions(self) -> str:
        """What to do, in the mouse's terms."""
        if self.prompt:
            return "answer in the side panel, or press an answer's number"
        if self.commanding and self.commanding.instructions:
            return self.commanding.instructions
        if isinstance(self.spatial, Placing | Demolishing):
            return self.spatial.hint
        if not self.spatial:
            return f"{self.decision.prompt} · or drag a box round them" if self._boxable else self.decision.prompt
        label = next(option.label for option in self.draft.options if option.order == self.spatial.order)
        words = [f"click to {label.lower()}"]
        if self.battle.ruleset.showing.arcs:
            words.append("drag to set facing")
        words.append("Shift-click for a waypoint")
        if any(not weapon.refusal for weapon in self.attacking.weapons):
            words.append("click an enemy to attack")
        return " · ".join(words)

    # Units

    @property
    def _pickable(self) -> list[str]:
        """The units on the table that can be picked as some of several."""
        choices = self.draft.several.choices if self.draft.several else ()
        return [choice.key for choice in choices if Figure in self.battle.state.get(choice.key, ())]

    @property
    def _boxable(self) -> list[str]:
        """Those that a box dragged on the table can pick."""
        several = self.draft.several
        return self._pickable if several and several.most > 2 and not self.spatial else []

    def _pick_within(self, box: pygame.Rect) -> None:
        several = self.draft.several
        if not several or max(box.size) <= CLICK:
            return
        for uid in self._boxable:
            inside = uid in self.view.boxes and box.collidepoint(self.view.boxes[uid].center)
            if inside and uid not in self.draft.picks(several):
                self.draft.toggle(several, uid)

    def _take_as_offered(self, uid: str) -> bool:
        """Pick, select or begin to place a unit, if an option offers that."""
        draft = self.draft
        placings = [option for option in draft.options if option.kind is Kind.PLACE and option.order.unit == uid]
        if draft.several and any(choice.key == uid for choice in draft.several.choices):
            draft.toggle(draft.several, uid)
        elif uid in draft.selects:
            self.sender.give(draft.selects[uid].order)
        elif placings:
            draft.take_up(placings[0])
        else:
            return False
        return True

    def _switch_or_inspect(self, uid: str) -> None:
        order = next((order for order in self.match.other_selections() if order.unit == uid), None)
        if order:
            self.sender.reselect(order)
        else:
            self.stage.inspect(uid)

    def click_row(self, uid: str) -> None:
        """A click in the force list, which never moves or fires."""
        if not self._take_as_offered(uid):
            self._switch_or_inspect(uid)

    def _click_figure(self, uid: str) -> None:
        if self.commanding and self.commanding.click(uid):
            return
        if not self._take_as_offered(uid) and not self.attacking.click(uid):
            self._switch_or_inspect(uid)

    def _next_unit(self) -> None:
        if self.commanding:
            self.commanding.take_next()
            return
        units = list(self.draft.selects) or [order.unit for order in self.match.other_selections()]
        roster = list(self.battle.state)
        present = roster.index(self.decision.unit) if self.decision.unit in roster else -1
        later = [uid for uid in units if roster.index(uid) > present]
        if units:
            self.click_row((later or units)[0])

    def _not_in_the_way(self, uid: str) -> str:
        """A group may advance onto ground that its own members are leaving, so they count as ground."""
        group = self._moving.planner.group if self._moving else ()
        return "" if len(group) > 1 and uid in group else uid

    # Input

    def point(self) -> None:
        self.standing = self.match.standing
        spatial = self.spatial
        moving = self._moving
        hovered = "" if spatial and spatial.gesture.anchor else self._not_in_the_way(self.stage.hovered)
        on_the_table = not self.app.ui.covered and not self.view.dragging
        if spatial:
            spatial.pointing = on_the_table and not hovered
        if self.commanding and self.commanding.point_at(hovered):
            hovered = ""
        if moving:
            moving.suggested = self.attacking.suggestion(hovered, moving) if on_the_table else None
            moving.point()
        self.attacking.point(hovered, moving.plan.continued if moving and moving.plan else None)

    def tick(self) -> None:
        if self.spatial:
            self.spatial.tick()
        self.attacking.tick(self._moving)

    def cancel(self) -> bool:
        return any(part.cancel() for part in self._parts)

    def event(self, event: pygame.Event) -> None:
        uid = self._not_in_the_way(self.view.actor_at())
        in_hand = self.spatial.order.unit if self.spatial else ""
        if event.type == pygame.KEYDOWN:
            self._key(event.key)
        elif self.commanding and self.commanding.boxed(event):
            self._pressed_unit = ""
        elif pressed(event) and uid and uid != in_hand:
            self._pressed_unit = uid
        elif released(event) and self._pressed_unit:
            same_unit = uid == self._pressed_unit
            self._pressed_unit = ""
            if same_unit:
                self._click_figure(uid)
        elif self.spatial:
            self.spatial.event(event)
        elif pressed(event) and self._boxable:
            self._box_corner = self.view.mouse
        elif released(event) and self._box_corner:
            self._pick_within(self.view.box_from(self._box_corner))
            self._box_corner = None
        elif pressed(event) and not self.commanding:
            self.view.grab(pygame.BUTTON_LEFT)
        elif released(event):
            self.stage.selected = ""

    def _key(self, key: int) -> None:
        if self.prompt and self.prompt.key(key):
            return
        weapons = dict(zip(range(pygame.K_1, pygame.K_9 + 1), self.attacking.weapons, strict=False))
        if key in weapons:
            self.aiming.choose(weapons[key])
        elif key == pygame.K_TAB:
            self.aiming.focus_on_next(self.attacking.shown)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._confirm()
        elif key == pygame.K_n:
            self._next_unit()
        elif key == pygame.K_b and self._moving:
            self._moving.next_gait()

    def _confirm(self) -> None:
        """Enter gives the picks that have been made, or else presses the main button."""
        draft = self.draft
        several = draft.several
        if several and (draft.picks(several) or not draft.ends or self.prompt):
            draft.choose(several)
        elif option := next((option for option in draft.main_options if not option.refusal), None):
            draft.choose(option)

    # Drawing

    def layers(self) -> Sequence[TintLayer]:
        return self.spatial.layers() if self.spatial else ()

    def ghosts(self) -> Sequence[Actor]:
        return [ghost for part in self._parts for ghost in part.ghosts()]

    def under(self, marks: Marks) -> None:
        picked = self.draft.picks(self.draft.several) if self.draft.several else []
        ringed = picked if self.stage.facts.crowded else [*self.draft.selects, *self._pickable]
        for uid in ringed:
            actor = self.stage.standing(uid)
            if actor and uid in picked:
                marks.round_base(actor.figure, 0.35, theme.GOLD, 3)
            elif actor:
                marks.round_base(actor.figure, 0.35, theme.WHITE, 1.5, dashed=True)
        if self.prompt:
            self.prompt.under(marks)
        for part in self._parts:
            part.under(marks)

    def over(self, marks: Marks) -> None:
        for part in self._parts:
            part.over(marks)
        if self._box_corner:
            pygame.draw.rect(marks.ui.surface, theme.GOLD, self.view.box_from(self._box_corner), 1)
        if not self._commands_a_group and not self._aims_at_terrain:
            self.attacking.draw_marks(marks)

    def floating(self, ui: Ui) -> None:
        if self.spatial:
            self.spatial.floating(ui)

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        if isinstance(self.spatial, Demolishing):
            weapons = self.spatial.panel(ui, x, y, width)
        else:
            weapons = self.aiming.draw(ui, x, y, width, self.attacking.weapons, self.attacking.focus)
        return weapons + option_rows.panel(ui, self.draft, x, y + weapons, width, self.lists_weapons)

    def pinned(self, ui: Ui, x: float, y: float, width: float) -> float:
        if self.spatial and self._aims_at_terrain:
            return self.spatial.pinned(ui, x, y, width)
        buttons = self.commanding.pinned(ui, x, y, width) if self.commanding else 0
        return buttons + (0 if self._commands_a_group else self.attacking.draw_odds(ui, x, y + buttons, width))

    def foot(self, ui: Ui, rect: FRect) -> None:
        option_rows.foot(ui, self.draft, rect)
