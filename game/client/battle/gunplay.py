"""Acting out a shot from the muzzle to wherever its fate takes it, and the harm that it does."""

import math
from collections.abc import Iterator
from random import Random

from game.client.battle import spectacle as fx
from game.client.battle.audience import Audience
from game.client.battle.stage_world import StageWorld
from game.client.battle.tweens import TURNING, Gesture, Turn
from game.client.theme import Color
from game.client.view.actors import Actor
from game.client.view.marks import feet_of, up_the_body
from game.client.view.points import Vertex, in_plan
from game.engine.bouts import Aim, Fate, Shot
from game.render.miniatures import Miniature, muzzle
from game.render.poses import Motion, Pose
from game.table.figure import Figure, ahead, bearing, turn
from game.table.table import Table

Script = Iterator[float]
"""Does something on stage, and yields the seconds to wait before the next thing."""

CHEST = 0.62  # of a figure's height
GESTURE = 0.4  # seconds
FALL = 0.8
OVERSHOOT = 2.5  # inches that a miss flies past its target
SOUNDS = {Fate.MISSED: "miss", Fate.SAVED: "glance", Fate.CANCELLED: "block"}


def _color_of(style: str) -> Color:
    return fx.BEAM if style in ("beam", "blade") else fx.FIRE


def _muzzle_of(actor: Actor) -> Vertex:
    figure = actor.figure
    east, north, up = muzzle(Miniature(actor.look, actor.side, figure.base, figure.height), actor.facing)
    return figure.x + east, figure.y + north, figure.feet + up


class Gunplay:
    def __init__(self, table: Table, world: StageWorld, audience: Audience) -> None:
        self.table = table
        self.world = world
        self.audience = audience
        self._chance = Random(0)  # which way things fly

    def turn(self, uid: str, facing: float) -> float:
        """Start a miniature turning, and say how long that takes."""
        seconds = abs(turn(self.world.now.actors[uid].facing, facing)) / TURNING
        if seconds:
            self.world.play(uid, Turn(facing), seconds)
        return seconds

    def _seen(self, shot: Shot) -> list[Aim]:
        actors = self.world.now.actors
        return [aim for aim in shot.aims if aim.style and aim.unit in actors and aim.target in actors]

    def take_aim(self, shot: Shot) -> float:
        """Start the attackers turning to their target, and say how long that takes."""
        actors = self.world.now.actors
        times = [0.0]
        for aim in self._seen(shot):
            times.append(self.turn(aim.unit, bearing(actors[aim.unit].figure.at, actors[aim.target].figure.at)))
        return max(times)

    def _flash(self, at: Vertex, size: float, color: Color) -> None:
        if not self.audience.calm:
            floor = min(self.table.floor(at), at[2])
            self.world.show(fx.Flash(at, floor, size, color))

    def fire(self, shot: Shot) -> Script:
        """Show a shot whose fate is known."""
        aims = self._seen(shot)
        if not aims or shot.fate in (None, Fate.STRAYED):
            return
        yield self.take_aim(shot)
        flying = [self._launch(aim, shot.fate) for aim in aims]
        for style in {aim.style for aim in aims}:
            self.audience.hear(style)
        yield max(projectile.flight for projectile in flying)
        for projectile in flying:
            self._arrive(projectile, self.world.now.actors[shot.target].figure, shot.fate)
        if shot.fate in SOUNDS:
            self.audience.hear(SOUNDS[shot.fate])

    def _launch(self, aim: Aim, fate: Fate | None) -> fx.Projectile:
        attacker = self.world.now.actors[aim.unit]
        target = self.world.now.actors[aim.target].figure
        if aim.style == "blade":
            start = up_the_body(attacker.figure, CHEST)
            mark = up_the_body(target, 1.25 if fate is Fate.MISSED else CHEST)
        else:
            start = _muzzle_of(attacker)
            mark = self._mark(bearing(attacker.figure.at, target.at), target, fate)
            self._flash(start, attacker.figure.base * 0.6, _color_of(aim.style))
        projectile = fx.Projectile(aim.style, start, mark)
        self.world.play(aim.unit, Gesture(Motion.SWING if aim.style == "blade" else Motion.RECOIL), GESTURE)
        self.world.show(projectile)
        return projectile

    def _mark(self, heading: float, target: Figure, fate: Fate | None) -> Vertex:
        """Where a shot on that heading ends."""
        if fate is Fate.MISSED:
            # On the far side it would be seen to pass through the figure.
            toward_the_viewer = 270 - self.audience.yaw
            aside = math.copysign(90, turn(heading, toward_the_viewer))
            beside = ahead(target.at, heading + aside, target.base * 1.2 + 0.4)
            x, y = ahead(beside, heading, OVERSHOOT)
            return x, y, target.feet if self.table.space else self.table.floor((x, y, target.feet))
        _, _, chest = up_the_body(target, CHEST)
        short = target.base * (0.65 if fate is Fate.CANCELLED else 0.15)
        return (*ahead(target.at, heading + 180, short), chest)

    def _arrive(self, projectile: fx.Projectile, target: Figure, fate: Fate | None) -> None:
        at = projectile.mark
        color = _color_of(projectile.style)
        back = bearing(in_plan(at), in_plan(projectile.muzzle))
        if fate is Fate.MISSED:
            if projectile.style != "blade" and not self.table.space:
                self.world.show(fx.Dust(at, 0.7 if projectile.style == "bullet" else 1.1))
                self._flash(at, 0.6, color)
        elif fate is Fate.SAVED:
            away = back + self._chance.choice((-1, 1)) * self._chance.uniform(95, 135)
            self.world.show(fx.Ricochet(at, away, color), fx.Sparks(at, target.base * 1.2, away, 35))
            self._flash(at, target.base * 0.5, fx.FIRE)
        elif fate is Fate.CANCELLED:
            self.world.show(fx.Barrier(target, back), fx.Sparks(at, target.base, back, 80))
            self._flash(at, target.base * 0.7, fx.SHIELD)
        else:
            self.world.show(fx.Sparks(at, target.base * 1.5))

    def batter(self, uid: str, style: str, at: Vertex) -> Script:
        """Show a shot or a blow at a place on the terrain."""
        attacker = self.world.now.actors[uid]
        yield self.turn(uid, bearing(attacker.figure.at, in_plan(at)))
        projectile = fx.Projectile(style, _muzzle_of(self.world.now.actors[uid]), at)
        self.world.play(uid, Gesture(Motion.SWING if style == "blade" else Motion.RECOIL), GESTURE)
        self.world.show(projectile)
        self.audience.hear(style)
        yield projectile.flight
        self.world.show(fx.Explosion(at, 1.0), fx.Dust(at, 1.6))
        self._flash(at, 1.4, fx.EMBER)
        self.audience.hear("damage")
        yield GESTURE

    def raze(self, summit: Vertex, size: float) -> None:
        """A cloud, behind which a piece of that width turns to rubble."""
        x, y, top = summit
        self.world.show(fx.Explosion((x, y, top / 2), size / 2), fx.Smoke((x, y, 0), size / 2))
        for heading in range(0, 360, 60):
            self.world.show(fx.Dust((*ahead((x, y), heading, size / 2), top / 4), size * 0.6))
        if not self.audience.calm:
            self.world.show(fx.Shake())
        self.audience.hear("destroyed")

    def wound(self, actor: Actor) -> None:
        chest = up_the_body(actor.figure, CHEST)
        self.world.play(actor.uid, Gesture(Motion.FLINCH), GESTURE)
        self.world.show(fx.Explosion(chest, actor.figure.base * 0.75))
        self._flash(chest, actor.figure.base * 1.1, fx.EMBER)
        self.audience.hear("damage")

    def fell(self, actor: Actor) -> None:
        """Start a miniature's fall. `wreck` ends it."""
        figure = actor.figure
        chest = up_the_body(figure, CHEST)
        self.world.play(actor.uid, Gesture(Motion.FALL), FALL)
        self.world.show(fx.Smoke(feet_of(figure), figure.base))
        self.world.show(fx.Explosion(chest, figure.base * 1.25), fx.Sparks(chest, figure.base * 2.8))
        self._flash(chest, figure.base * 2.2, fx.EMBER)
        if not self.audience.calm:
            self.world.show(fx.Shake())
        self.audience.hear("destroyed")

    def wreck(self, actor: Actor) -> None:
        self.world.put(actor._replace(pose=Pose.WRECKED, motion=Motion.STILL, phase=0.0))
