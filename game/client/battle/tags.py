"""What is drawn over a unit's head: its side, its health and its badge."""

from pygame import FRect

from game.client import theme
from game.client.battle import levels
from game.client.view.marks import Marks, head_of
from game.engine.components import Health, Unit
from game.engine.views import Status
from game.table.figure import Figure


def share_left(health: Health) -> float:
    return max(health.left, 0) / health.full


def plate(marks: Marks, figure: Figure, unit: Unit, status: Status, health: Health) -> None:
    """In a crowd the badge is the whole tag: round for Blue, square for Orange, dark once the unit has acted."""
    ui = marks.ui
    text = f"★{status.badge}" if unit.leader else status.badge
    color = theme.SIDE[unit.side]
    fill, ink = (theme.INK, color) if status.done else (color, theme.INK)
    x, y = marks.spot(*head_of(figure))
    if marks.view.camera.overhead:
        y -= marks.span(figure.base / 2)
    width = round(ui.measure(text, 9.5, True)) + 8
    rect = FRect(x - width / 2, y - 13, width, 12)
    ui.box(rect, fill, 0 if unit.side else 6)
    ui.text(text, x, rect.centery, 9.5, ink, True, "center")
    ui.explain(rect, "★" * unit.leader, status.badge)
    if status.level is not None:
        levels.chip(marks, rect.right, rect.centery, status.level)
    if health.left < health.full:
        ui.fill(FRect(rect.x, rect.bottom, width, 3), theme.INK)
        ui.fill(FRect(rect.x, rect.bottom + 1, width * share_left(health), 2), theme.TEXT)


def tag(marks: Marks, figure: Figure, unit: Unit, status: Status, health: Health) -> None:
    """The side's emblem and a health bar. The emblem is hollow once the unit has acted."""
    ui = marks.ui
    base = marks.span(figure.base)
    lift = 11 + base * (0.5 if marks.view.camera.overhead else 0.1)
    x, head = marks.spot(*head_of(figure))
    y = head - lift
    width = min(max(base * 0.85, 18), 46)
    track = FRect(x - width / 2 + 6, y - 3.5, width, 7)
    ui.fill(track, theme.INK)
    ui.fill(FRect(track.x + 1, track.y + 1, (width - 2) * share_left(health), 5), theme.SIDE[unit.side])
    ui.emblem(unit.side, track.x - 7, y, 13, hollow=status.done)
    marks.taken.append(track.union(track.move(-13, 0)))
    ui.explain(marks.taken[-1].inflate(4, 8), status.text, status.badge)
    if status.level is not None:
        levels.chip(marks, track.right + 2, y, status.level)
    badge = f"★ {status.badge}".strip() if unit.leader else status.badge
    if badge:
        marks.label(badge, head_of(figure), -lift - 15, size=10, explained=True)
