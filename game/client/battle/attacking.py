"""Attacking by mouse: the odds from the unit or from its ghost, and what a click on an enemy does."""

from functools import partial

from game.client.app import App
from game.client.battle import aim_marks, aims, cards
from game.client.battle.aiming import Aiming
from game.client.battle.aims import Aim, Aims, Wishes
from game.client.battle.closing import close_in
from game.client.battle.moving import Moving, Sketch, sketch_of
from game.client.battle.sender import Sender
from game.client.battle.stage import Stage
from game.client.jobs import Progress
from game.client.latest import Latest, Same
from game.client.ui import Ui
from game.client.view.marks import Marks
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.volleys import Shot, shot_by_shot
from game.table.figure import Figure


def _approaches(moving: Moving, uid: str, wishes: Wishes, progress: Progress) -> list[Sketch]:
    """The move that closes in on a unit, if there is one."""
    planner = moving.new_planner()
    plan = close_in(planner, uid, wishes, progress)
    return [sketch_of(planner, plan, plan.after.state[moving.order.unit][Figure])] if plan and plan.after else []


class Attacking:
    """The attacks on offer in one decision. Their odds are worked out as jobs, and a click waits for its own."""

    def __init__(self, app: App, stage: Stage, battle: Battle, sender: Sender, aiming: Aiming) -> None:
        self.app = app
        self.stage = stage
        self.battle = battle
        self.sender = sender
        self.aiming = aiming
        self.weapons = aims.attack_options(battle)
        self.shown = Aims(battle, {})
        self._from_here: Latest[Aims] = Latest(app.jobs)
        self._from_ghost: Latest[Aims] = Latest(app.jobs)
        self._closing: Latest[list[Sketch]] = Latest(app.jobs)
        self._volley: Latest[list[Shot]] = Latest(app.jobs)
        self._clicked = ""  # a target, until the attack on it is known

    def close(self) -> None:
        self._from_here.forget()
        self._from_ghost.forget()
        self._closing.forget()
        self._volley.forget()

    @property
    def _wishes(self) -> Wishes:
        return self.aiming.wishes(self.sender.match.standing)

    @property
    def focus(self) -> Aim | None:
        """The attack whose odds the panel shows."""
        return self.shown.focused(self.aiming.focus)

    def _present_aims(self) -> Aims | None:
        """From where the unit stands, as now wished; or None while they are being worked out."""
        if not self.weapons:
            return Aims(self.battle, {})
        return self._from_here.exactly(self._wishes, partial(aims.assess, self.battle, self._wishes))

    def _closing_in(self, aim: Aim | None, moving: Moving | None) -> list[Sketch] | None:
        """The move that would allow an attack that is refused, if there is one; or None during the search."""
        if not moving or not aim or not aim.preview.refusal or aim.option.refusal:
            return []
        uid = aim.order.target
        if self.sender.seat in self.battle.setup.lineup.friends(self.battle.state[uid][Unit].side):
            return []
        question = (moving.order, uid, self._wishes)
        return self._closing.exactly(question, partial(_approaches, moving, uid, self._wishes))

    def suggestion(self, hovered: str, moving: Moving) -> Sketch | None:
        """How to close in on the unit under the mouse."""
        present = self._present_aims()
        found = self._closing_in(present.by_target.get(hovered), moving) if present else None
        return found[0] if found else None

    def point(self, hovered: str, planned: Battle | None) -> None:
        """Show the odds from a planned move's end, or else from where the unit stands."""
        self.shown = self._present_aims() or self._from_here.value or self.shown
        if planned and self.weapons:
            from_ghost = self._from_ghost.ask((planned, self._wishes), partial(aims.assess, planned, self._wishes))
            self.shown = from_ghost or self.shown
        else:
            self._from_ghost.forget()
        aiming = self.aiming
        last = self.shown.by_target.get(aiming.focus)
        lost_in_a_crowd = last and last.preview.refusal and self.stage.facts.crowded
        if hovered in self.shown.by_target:
            aiming.focus = hovered
        elif not aiming.focus_held and (planned or lost_in_a_crowd):
            aiming.focus = ""

    def click(self, uid: str) -> bool:
        """Attack a unit or close in on it, and say whether it is a target."""
        is_target = uid in aims.targets(self.battle, self._wishes)
        if is_target:
            self._clicked = uid
        return is_target

    def tick(self, moving: Moving | None) -> None:
        present = self._present_aims() if self._clicked else None
        if present is None:
            return
        aim = present.by_target.get(self._clicked)
        approaches = self._closing_in(aim, moving)
        if approaches is None:
            return
        self._clicked = ""
        if approaches:
            in_position = partial(self.app.say, "In position: click the enemy again to attack, or Undo")
            self.sender.give(approaches[0].plan.order, then=in_position)
        elif aim:
            self.sender.give(aim.order, then=self.aiming.picks.clear)

    def draw_marks(self, marks: Marks) -> None:
        aim_marks.draw(marks, self.shown, self.focus, self.stage.facts.crowded)

    def draw_odds(self, ui: Ui, x: float, y: float, width: float) -> float:
        if not (aim := self.focus):
            return 0
        title = f"{aim.option.label} at {self.battle.state[aim.order.target][Unit].name}"
        if aim.order.shots > 1:
            title = f"{aim.order.shots} × {title}"
        if self.shown.battle is not self.battle:
            title = f"From there, {title}"
        return cards.preview(ui, x, y, width, title, aim.preview, aim.order.shots > 1, self._shots(aim))

    def _shots(self, aim: Aim) -> list[Shot] | None:
        """A volley shot by shot, which is empty until it has been worked out. None for a single attack."""
        if aim.order.shots < 2:
            return None
        battle = self.shown.battle
        standing = self._wishes.standing
        return self._volley.ask(Same(aim), lambda _: shot_by_shot(battle, aim.order, standing)) or []
