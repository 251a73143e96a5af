"""Each enemy's sight line, arcs and odds on the table, from the acting unit or from its ghost."""

from game.client import theme
from game.client.battle.aims import Aim, Aims
from game.client.view.labels import Priority
from game.client.view.marks import Marks
from game.engine.components import Facing
from game.engine.views import Odds, inches, percent
from game.table.figure import Figure

FEW = 6  # with more targets than this, labels say less


def odds_words(odds: Odds) -> list[str]:
    """The headline chances. A 0% that is due to defending is still named, so that it does not look harmless."""
    words = [f"{percent(odds.hit)} hit"]
    if odds.destroy > 0 or odds.undefended.destroy > 0:
        words.append(f"{percent(odds.destroy)} {odds.verb}")
    return words


def _draw_line(marks: Marks, attacker: Figure, target: Figure, aim: Aim, focused: bool) -> None:
    if aim.preview.sight:
        marks.sight_line(attacker, target, aim.preview.sight, focused)
    elif not aim.preview.refusal:
        ends = [(figure.x, figure.y, figure.head - 0.3) for figure in (attacker, target)]
        marks.line(ends, theme.GOLD, 2 if focused else 1)


def _label_focus(marks: Marks, target: Figure, aim: Aim) -> None:
    preview = aim.preview
    if odds := preview.odds:
        words = " · ".join([inches(preview.distance), *odds_words(odds)])
        if percent(odds.undefended.destroy) != percent(odds.destroy):
            words += f" ({percent(odds.undefended.destroy)} {odds.bare_words})"
        marks.below(words, target, theme.GOLD, theme.INK)
    elif not aim.option.refusal:
        marks.below(preview.refusal or aim.option.label, target, theme.INK, theme.MUTED)


def _label_other(marks: Marks, target: Figure, aim: Aim, few: bool) -> None:
    preview = aim.preview
    if preview.odds:
        words = odds_words(preview.odds)
        if few:
            words += [modifier.name for modifier in preview.modifiers if modifier.applies]
        marks.below(" · ".join(words), target, theme.INK, theme.GOLD, Priority.SPARE)
    elif few and preview.refusal and not aim.option.refusal:
        gist, _, _ = preview.refusal.replace(",", ":").partition(":")
        marks.below(gist, target, theme.INK, theme.MUTED, Priority.SPARE)


def draw(marks: Marks, aims: Aims, focus: Aim | None, crowded: bool) -> None:
    state = aims.battle.state
    few = len(aims.by_target) <= FEW
    for uid, aim in aims.by_target.items():
        focused = aim is focus
        if marks.view.dragging and not focused:
            continue
        target = state[uid][Figure]
        if attacker := state.get(aim.order.unit, {}).get(Figure):
            _draw_line(marks, attacker, target, aim, focused)
        if aims.battle.ruleset.showing.arcs and focused:
            marks.rear_arc(target, state[uid][Facing].degrees, theme.GOLD)
        elif aims.battle.ruleset.showing.arcs:
            marks.rear_arc(target, state[uid][Facing].degrees, theme.MUTED, 1.5, filled=False)
        if focused:
            _label_focus(marks, target, aim)
        elif few or not crowded:
            _label_other(marks, target, aim, few)
