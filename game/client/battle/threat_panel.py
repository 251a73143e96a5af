"""The threats to the unit in hand: a small panel at the table's lower right, and the worst one's way to its place."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle.threat_watch import UNFINISHED, Threats
from game.client.drawing import Drawing
from game.client.ui import Ui
from game.client.view.marks import Marks, feet_of
from game.client.view.points import raised, regular_polygon
from game.engine.components import Unit, lineup_in, unit_names
from game.engine.menacing import Menace
from game.engine.orders import MoveOrder
from game.engine.peril import Hazard, Peril
from game.engine.views import inches, percent
from game.table.figure import Figure, apart

WIDTH = 300
MARGIN = 12
INNER = WIDTH - 2 * MARGIN
GRAVE = 0.25  # a chance to fall that is shown in red
HEAD = 50
ROW = 31
MOST_ROWS = 3
NOTE = 16  # the height of a hazard's line
NAMED = ("Blindside", "High Ground", "Cover")  # in a row, since the player can do something about them; its tip has all
TWICE = "It could then open the next round and attack again. The large figure counts both, as their harm adds up"


class Head(NamedTuple):
    """All the enemies together, in words."""

    title: str
    chance: str
    meaning: str
    color: theme.Color


class Row(NamedTuple):
    """One enemy, in words."""

    name: str
    outcome: str
    weapon: str
    remark: str
    deadly: bool
    later: bool
    counted: bool  # in the large figure
    focused: bool


def _outcome(menace: Menace) -> str:
    if menace.destroy:
        return f"{percent(menace.destroy)} {menace.odds.verb}"
    _, damage, undefended = menace.severity
    if undefended and not damage:
        return f"{undefended:.{int(undefended < 10)}f} damage if undefended"
    return f"about {damage:.{int(damage < 10)}f} damage"


def _acts_twice(menace: Menace, peril: Peril | None) -> bool:
    return bool(peril and peril.attackers.count(menace.unit) > 1)


def _tip(threats: Threats, menace: Menace, peril: Peril | None) -> str:
    parts = threats.question.state[menace.unit]
    moved = apart(parts[Figure].at, menace.place.at)
    where = f"from the red ring, {inches(moved)} away" if moved else "from where it stands"
    when = " in the next round" if menace.later else ""
    advantages = f", with {' and '.join(menace.advantages)}" if menace.advantages else ""
    proviso = f", {menace.proviso}" if menace.proviso else ""
    _, damage, _ = menace.severity
    sentences = [
        f"{parts[Unit].name} could attack{when} {where}: {menace.weapon}{advantages}{proviso}",
        f"{percent(menace.destroy)} to {menace.odds.verb} by itself, and {damage:.1f} damage on average",
        menace.odds.caveat[:1].upper() + menace.odds.caveat[1:],
        TWICE if _acts_twice(menace, peril) else "",
    ]
    return ". ".join(filter(None, sentences)) + "."


def _row(threats: Threats, menace: Menace, peril: Peril | None, focused: bool) -> Row:
    state = threats.question.state
    name = state[menace.unit][Unit].name if len(lineup_in(state).names) == 2 else unit_names(state)[menace.unit]
    advantages = " · ".join(advantage for advantage in NAMED if advantage in menace.advantages)
    remark = menace.proviso or advantages
    outcome = _outcome(menace)
    if _acts_twice(menace, peril):
        remark = " · ".join(filter(None, ("Acts twice", remark)))
        outcome = f"first: {outcome}"
    counted = menace.unit in peril.attackers if peril else not menace.later
    return Row(name, outcome, menace.weapon, remark, bool(menace.destroy), menace.later, counted, focused)


def _meaning(threats: Threats, peril: Peril | None) -> str:
    """The words after the large figure, which say how much of the list it counts."""
    if not (peril and peril.complete and threats.menaces) or peril.hazards:
        return "to fall before it acts"
    count = len(peril.attackers)
    if not count:
        return "to fall, since it acts before they do"
    times = {1: "once", 2: "twice"}.get(count, f"{count} times")
    return f"to fall before it acts, if attacked {times}"


def _note(hazard: Hazard) -> str:
    return f"{'Counted' if hazard.counted else 'Not counted'}: {hazard.name}"


def _title(threats: Threats) -> str:
    uid, state, _, planned = threats.question
    count = len(threats.menaces)
    who = {0: "No enemy", 1: "1 enemy"}.get(count, f"{count} enemies")
    if threats.put_off:
        who = f"At least {who}" if count else "Working out who"
    return f"{who} can attack {'it there' if planned else state[uid][Unit].name}"


def _draw_row(ui: Drawing, y: float, row: Row) -> None:
    right = WIDTH - MARGIN
    if row.focused:
        ui.fill(FRect(MARGIN - 7, y + 3, 3, ROW - 6), theme.RED)
    ink = theme.TEXT if row.counted else theme.MUTED
    room = INNER - ui.text(row.outcome, right, y + 8, 12, ink, row.deadly, "right") - 8
    name = ui.text(row.name, MARGIN, y + 8, 12, ink, True, width=room)
    if row.later and room - name > 62:
        ui.text("next round", MARGIN + name + 6, y + 8, 10.5, theme.FAINT)
    remark = ui.text(row.remark, right, y + 22, 11, theme.GOLD, align="right", width=INNER * 0.7)
    ui.text(row.weapon, MARGIN, y + 22, 11, theme.MUTED, width=INNER - remark - 6)


def _height(rows: int, notes: int) -> float:
    return HEAD + ROW * rows + NOTE * notes + 6 if rows or notes else 28


@lru_cache(8)
def _picture(head: Head, rows: tuple[Row, ...], notes: tuple[str, ...], scale: float) -> pygame.Surface:
    """It is opaque but for its corners, which makes it quick to put on the screen."""
    title, chance, meaning, color = head
    ui = Drawing()
    ui.begin(pygame.Surface((round(WIDTH * scale), round(_height(len(rows), len(notes)) * scale))), scale)
    theme.draw_box(ui.surface, ui.surface.get_rect(), round(9 * scale), theme.PANEL, theme.LINE)
    ui.text(title, MARGIN, 14, 12.5, theme.TEXT if rows or notes else color, True, width=INNER)
    if rows or notes:
        left = MARGIN + ui.text(chance, MARGIN, 35, 17, color, True) + 7
        ui.text(meaning, left, 37, 11, theme.MUTED, width=WIDTH - left - 4)
    for number, row in enumerate(rows):
        _draw_row(ui, HEAD + ROW * number, row)
    for number, note in enumerate(notes):
        ui.text(note, MARGIN, HEAD + ROW * len(rows) + NOTE * (number + 0.5), 11, theme.GOLD, width=INNER)
    ui.surface.set_colorkey((0, 0, 0), pygame.RLEACCEL)
    return ui.surface


def _color(threats: Threats, peril: Peril | None) -> theme.Color:
    if peril and peril.most:
        return theme.RED if peril.most >= GRAVE else theme.GOLD
    return theme.GREEN if peril and peril.complete and not threats.put_off else theme.MUTED


class ThreatPanel:
    """`rect` is the place that it last took, and `listed` the enemy whose row is under the mouse."""

    def __init__(self) -> None:
        self.rect = FRect()
        self.listed = ""

    def draw(
        self, ui: Ui, right: float, bottom: float, threats: Threats, peril: Peril | None, focus: Menace | None
    ) -> None:
        shown = threats.menaces[:MOST_ROWS]
        if focus and not any(menace is focus for menace in shown):
            shown[-1] = focus
        hazards = [hazard for hazard in peril.hazards if hazard is not UNFINISHED] if peril else []
        height = _height(len(shown), len(hazards))
        rect = FRect(right - WIDTH, bottom - height, WIDTH, height)
        # Coming onto the panel puts the ghost away, which may shrink it. It keeps the mouse, or the two would flicker.
        self.rect = rect.union(self.rect) if self.rect.collidepoint(ui.mouse) else rect
        rows = tuple(_row(threats, menace, peril, menace is focus) for menace in shown)
        chance = peril.words if peril else "…"
        title = _title(threats)
        notes = tuple(map(_note, hazards))
        ui.hotspot(self.rect, ". ".join((f"{title}: {chance}", *notes)))
        head = Head(title, chance, _meaning(threats, peril), _color(threats, peril))
        ui.image(_picture(head, rows, notes, ui.scale), *rect.topleft)
        self.listed = ""
        if not ((shown or hazards) and rect.collidepoint(ui.mouse)):
            return
        ui.hotspot(FRect(rect.x, rect.y, WIDTH, HEAD), "Chance to fall", tip=peril.assumes if peril else "")
        for number, menace in enumerate(shown):
            row = FRect(rect.x, rect.y + HEAD + ROW * number, WIDTH, ROW)
            if ui.hotspot(row, "Threat", tip=_tip(threats, menace, peril)):
                self.listed = menace.unit
        for number, hazard in enumerate(hazards):
            top = rect.y + HEAD + ROW * len(shown) + NOTE * number
            ui.hotspot(FRect(rect.x, top, WIDTH, NOTE), "Hazard", tip=hazard.about)


def mark(marks: Marks, threats: Threats, menace: Menace) -> None:
    """The way that an enemy would come, and a ring where it would attack from."""
    start = threats.question.state[menace.unit][Figure]
    table = marks.view.table
    moves = [order for order in menace.approach if isinstance(order, MoveOrder) and order.unit == menace.unit]
    bends = [(leg.x, leg.y, table.floor(leg.end)) for move in moves for leg in move.legs[:-1]]
    if menace.place != start:
        marks.line([feet_of(start), *bends, feet_of(menace.place)], theme.RED, 2, dashed=True)
    radius = start.base / 2 + (0.45 if menace.place == start else 0.1)
    marks.loop(raised(regular_polygon(*menace.place.at, radius, 14), menace.place.feet), theme.RED, 2)
