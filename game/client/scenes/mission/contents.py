"""The mission editor's list of a story's parts, with a button to add to each kind."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.scenes.mission.draft import Draft
from game.client.scenes.mission.outline import SECTIONS, Part
from game.client.scenes.mission.rows import GOALS, TRIGGERS, kind_of
from game.client.ui import Ui
from game.engine.options import label_of
from game.engine.story.wording import goal_words

ROW = 30
ADDING = {
    "areas": ("Add an area", "An exit, a place to hold or deliver to, or where a group comes on"),
    "items": ("Add an item", "Something to carry"),
    "groups": ("Add a group", "Reinforcements, or things to escort or destroy"),
    "goals": ("Add a goal", "What a side must do"),
    "events": ("Add an event", "Words of the story, or a call for reinforcements"),
}


def _words(draft: Draft, part: Part) -> str:
    entry = draft.outline.entry(part)
    if "name" in entry:
        return str(entry["name"])
    kind = kind_of(entry)
    if part.section == "events":
        when = f"Round {entry[kind]}" if kind == "round" else label_of(TRIGGERS, kind)
        return f"{when}: {entry.get('bring') or entry['say']}"
    if draft.setup and (story := draft.setup.mission.story):
        return goal_words(draft.setup, story.goals[part.number])
    return f"{label_of(GOALS, kind)} {entry[kind]}"


def _draw_row(ui: Ui, row: FRect, words: str, side: int | None, chosen: bool, choose: Callable[[], object]) -> None:
    indent = 10 if side is None else 28
    is_cut = ui.measure(words, 13) > row.width - indent - 8
    hovered = ui.hotspot(row, words, choose, words if is_cut else "")
    if chosen:
        ui.box(row, theme.mix(theme.PANEL, theme.BLUE, 0.25), edge=theme.BLUE)
    else:
        ui.box(row, theme.HOVER if hovered else theme.RAISED)
    if side is not None:
        ui.emblem(side, row.x + 15, row.centery)
    ui.text(words, row.x + indent, row.centery, 13, width=row.width - indent - 8)


def draw(
    ui: Ui,
    area: FRect,
    draft: Draft,
    chosen: Part | None,
    choose: Callable[[Part | None], object],
    add: Callable[[str], object],
) -> None:
    ui.panel(area)
    outline = draft.outline
    x, width = area.x + 12, area.width - 26
    with ui.scrolling("story", area) as scroll:
        battle = FRect(x, scroll.y + 12, width, 34)
        ui.row(battle, "The battle", "briefing, map, forces", partial(choose, None), chosen is None)
        scroll.y += 52
        for section in SECTIONS:
            ui.heading(section, x, scroll.y + 4, width)
            label, tip = ADDING[section]
            plus = FRect(x + width - 40, scroll.y + 2, 40, 27)
            ui.button(plus, label, partial(add, section), tip=tip, icon="plus", bare=True)
            scroll.y += ROW + 3
            for number, entry in enumerate(outline.entries(section)):
                part = Part(section, number)
                side = outline.side(entry["side"]) if "side" in entry else None
                row = FRect(x, scroll.y, width, ROW - 3)
                _draw_row(ui, row, _words(draft, part), side, part == chosen, partial(choose, part))
                scroll.y += ROW
            scroll.y += 6
