"""The hangar's turntable, where a design's miniature turns and goes through its paces."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.ui import Ui, columns
from game.client.widgets import likeness
from game.engine.components import Look
from game.engine.sides import COLORS
from game.render.miniatures import Miniature, Stance, stance_of
from game.render.miniatures.portraits import FACING
from game.render.poses import Motion, Pose

LAP = 7.0  # seconds
PACES = (
    *[(Motion.WALK, 0.7)] * 3,
    (Motion.JUMP, 0.9),
    *[(Motion.RECOIL, 0.45)] * 2,
    (Motion.SWING, 0.8),
    (Motion.FLINCH, 0.45),
)
MOVING_HEIGHT = 380  # the most pixels that are drawn while it moves
SETTLING = 0.15  # seconds after a drag until it is drawn in full
BACKING = (48, 56, 73)


class Turntable:
    """It turns once around for each new look and then rests, so that an idle hangar does no work."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.facing = FACING
        self.side = 0
        self._look: Look | None = None
        self._lap_left = 0.0  # seconds, as the next two are
        self._paces_left = 0.0
        self._settling = 0.0

    @property
    def moving(self) -> bool:
        return max(self._lap_left, self._paces_left, self._settling) > 0

    @property
    def stance(self) -> Stance:
        left = self._paces_left
        for motion, seconds in reversed(PACES):
            if 0 < left <= seconds:
                return stance_of(Pose.READY, motion, 1 - left / seconds)
            left -= seconds
        return Stance()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether to draw again."""
        was_moving = self.moving
        turned = min(seconds, self._lap_left)
        self.facing = (self.facing + 360 * turned / LAP) % 360
        self._lap_left -= turned
        self._paces_left = max(self._paces_left - seconds, 0)
        self._settling = max(self._settling - seconds, 0)
        return was_moving

    def _turn_or_stop(self) -> None:
        self._lap_left = 0 if self._lap_left else LAP

    def _show_paces(self) -> None:
        self._paces_left = sum(seconds for _, seconds in PACES)

    def _drag(self, share: float) -> None:
        self.facing = (share * 360 + 90) % 360
        self._lap_left = 0
        self._settling = SETTLING

    def _notice(self, look: Look) -> None:
        settings = self.app.settings
        if look != self._look and settings.animation_speed and not settings.reduced_motion:
            self._lap_left = self._lap_left or LAP
        self._look = look

    def draw(self, ui: Ui, rect: FRect, miniature: Miniature) -> None:
        self._notice(miniature.look)
        ui.box(rect, BACKING, 12)
        miniature = miniature._replace(side=self.side)
        stage = rect.inflate(-8, -12)
        most = MOVING_HEIGHT if self.moving else ui.surface.height
        likeness.figure(ui, stage, miniature, self.stance, round(self.facing), most)
        ui.hotspot(rect, "Turntable", drag=self._drag)
        ui.text("Drag to turn it", rect.right - 12, rect.bottom - 16, 11.5, theme.MUTED, align="right")

        turn, paces = columns(FRect(rect.x + 8, rect.bottom - 38, 68, 30), 2, 4)
        ui.button(turn, "Turn it", self._turn_or_stop, chosen=self._lap_left > 0, icon="turn-right", bare=True)
        tip = "Show its paces: it walks, jumps, shoots and strikes"
        ui.button(paces, "Show its paces", self._show_paces, tip=tip, icon="play", bare=True)
        for side, cell in enumerate(columns(FRect(rect.x + 8, rect.y + 8, 36 * len(COLORS) - 4, 30), len(COLORS), 4)):
            label = f"In {COLORS[side]}'s markings"
            hovered = ui.hotspot(cell, label, partial(setattr, self, "side", side), label)
            ui.box(cell, theme.HOVER if hovered else theme.RAISED, edge=theme.SIDE[side] if side == self.side else None)
            ui.emblem(side, cell.centerx, cell.centery, 16)
