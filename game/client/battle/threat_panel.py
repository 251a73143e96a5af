"""The threats to the unit in hand: a small panel at the table's lower right, and the worst one's way to its place."""

from pygame import FRect

from game.client import theme
from game.client.battle.threat_watch import Threats
from game.client.ui import Ui
from game.client.view.marks import Marks, feet_of
from game.engine.components import Unit
from game.engine.menacing import Menace, Peril
from game.engine.orders import MoveOrder
from game.engine.views import inches, percent
from game.table.figure import Figure, apart

WIDTH = 300
HEAD = 50
ROW = 31
MOST_ROWS = 3
NAMED = ("Blindside", "High Ground", "Cover")  # in a row, since the player can do something about them; its tip has all


def _outcome(menace: Menace) -> str:
    if menace.destroy:
        return f"{percent(menace.destroy)} {menace.odds.verb}"
    _, damage, undefended = menace.severity
    if undefended and not damage:
        return "can be defended"
    return f"about {damage:.{int(damage < 10)}f} damage"


def _tip(threats: Threats, menace: Menace) -> str:
    parts = threats.question.state[menace.unit]
    moved = apart(parts[Figure].at, menace.place.at)
    where = f"from the red ring, {inches(moved)} away" if moved else "from where it stands"
    when = " in the next round" if menace.later else ""
    advantages = f", with {' and '.join(menace.advantages)}" if menace.advantages else ""
    _, damage, _ = menace.severity
    sentences = [
        f"{parts[Unit].name} could attack{when} {where}: {menace.weapon}{advantages}",
        f"{percent(menace.destroy)} to {menace.odds.verb} by itself, and {damage:.1f} damage on average",
        menace.odds.caveat[:1].upper() + menace.odds.caveat[1:],
    ]
    return ". ".join(filter(None, sentences)) + "."


def _row(ui: Ui, row: FRect, threats: Threats, menace: Menace, focused: bool) -> bool:
    """Says whether the mouse is on it."""
    name = threats.question.state[menace.unit][Unit].name
    hovered = ui.hotspot(row, f"Threat from {name}", tip=_tip(threats, menace) if row.collidepoint(ui.mouse) else "")
    if focused:
        ui.fill(FRect(row.x - 7, row.y + 3, 3, ROW - 6), theme.RED)
    ink = theme.MUTED if menace.later else theme.TEXT
    outcome = ui.text(_outcome(menace), row.right, row.y + 8, 12, ink, bool(menace.destroy), "right")
    left = row.x + ui.text(name, row.x, row.y + 8, 12, ink, True, width=row.width - outcome - 8)
    if menace.later and row.right - outcome - left > 70:
        ui.text("next round", left + 6, row.y + 8, 10.5, theme.FAINT)
    named = " · ".join(advantage for advantage in NAMED if advantage in menace.advantages)
    advantages = ui.text(named, row.right, row.y + 22, 11, theme.GOLD, align="right")
    ui.text(menace.weapon, row.x, row.y + 22, 11, theme.MUTED, width=row.width - advantages - 6)
    return hovered


def _head(ui: Ui, inner: FRect, threats: Threats, peril: Peril | None) -> None:
    uid, state, _, planned = threats.question
    count = len(threats.menaces)
    who = f"{count} enemies" if count > 1 else "1 enemy" if count else "No enemy"
    if threats.put_off:
        who = f"At least {who}" if count else "Working out who"
    title = f"{who} can attack {'it there' if planned else state[uid][Unit].name}"
    ui.text(
        title,
        inner.x,
        inner.y + 14,
        12.5,
        theme.TEXT if count or threats.put_off else theme.GREEN,
        True,
        width=inner.width,
    )
    if not count:
        return
    color = theme.RED if peril and peril.most >= 0.25 else theme.GOLD if peril and peril.most else theme.GREEN
    left = inner.x + ui.text(peril.words if peril else "…", inner.x, inner.y + 35, 17, color, True) + 7
    ui.text("to fall before it acts, if all attack", left, inner.y + 37, 11, theme.MUTED, width=inner.right - left)
    ui.hotspot(FRect(inner.x, inner.y + 24, inner.width, 24), "Chance to fall", tip=peril.assumes if peril else "")


def draw(
    ui: Ui, right: float, bottom: float, threats: Threats, peril: Peril | None, focus: Menace | None
) -> tuple[float, str]:
    """Returns the panel's top, and the enemy whose row is under the mouse."""
    rows = threats.menaces[:MOST_ROWS]
    if focus and not any(row is focus for row in rows):
        rows[-1] = focus
    height = HEAD + ROW * len(rows) + 6 if rows else 28
    rect = FRect(right - WIDTH, bottom - height, WIDTH, height)
    ui.panel(rect, 9)
    inner = rect.inflate(-24, 0)
    _head(ui, inner, threats, peril)
    hovered = ""
    for number, menace in enumerate(rows):
        if _row(ui, FRect(inner.x, rect.y + HEAD + ROW * number, inner.width, ROW), threats, menace, menace is focus):
            hovered = menace.unit
    return rect.top, hovered


def mark(marks: Marks, threats: Threats, menace: Menace) -> None:
    """The way that an enemy would come, and a ring where it would attack from."""
    start = threats.question.state[menace.unit][Figure]
    table = marks.view.table
    moves = [order for order in menace.approach if isinstance(order, MoveOrder) and order.unit == menace.unit]
    bends = [(leg.x, leg.y, table.floor(leg.end)) for move in moves for leg in move.legs[:-1]]
    if menace.place != start:
        marks.line([feet_of(start), *bends, feet_of(menace.place)], theme.RED, 2, dashed=True)
    marks.round_base(menace.place, 0.1 if menace.place != start else 0.45, theme.RED, 2.5)
