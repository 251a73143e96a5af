"""The details of the table itself: its size and look, its zones and its objectives."""

from functools import partial

from game.client.editor import presets
from game.client.editor.canvas import Canvas
from game.client.editor.draft import Draft
from game.client.editor.entries import Changes, Item, goal_of
from game.client.ui import columns
from game.client.widgets import controls, dialogs
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.schema import InputError

THEMES = tuple(Choice(key, key.capitalize()) for key in ("grass", "desert", "snow", "ash"))
SETTINGS = (Choice("ground", "Ground"), Choice("space", "Space"))
COUNTS = (Choice("2", "Two"), Choice("3", "Three"), Choice("4", "Four"))
CUSTOM = "Your own"


def draw(form: Form, canvas: Canvas) -> None:
    draft = canvas.draft
    layout = canvas.layout

    def rename(text: str) -> None:
        draft.configure(name=text or "Untitled")

    def resize(width: float, depth: float) -> None:
        if draft.resize((width, depth)):
            form.app.say("Everything has moved closer together, to stay on the table. Undo puts it back.")

    form.heading("Table")
    dialogs.field(form.app, form.row("Name"), "Map's name", layout.name, rename)
    width, depth = layout.size
    form.numbers("Size", {"Table's width": width, "Table's depth": depth}, resize)
    row = form.row("Setting")
    controls.segments(form.ui, row, SETTINGS, layout.environment, lambda key: draft.configure(environment=key))
    form.select("Look", THEMES, layout.theme, lambda key: draft.configure(theme=key))
    if layout.image:
        form.ui.button(form.row(), "Remove the ground's picture", partial(draft.configure, image=""), size=13)
    _draw_zones(form, canvas)
    _draw_objectives(form, canvas)


def _section(draft: Draft, section: str) -> Changes:
    return {item: thing for item, thing in draft.entries.items() if item.section == section}


def _draw_zones(form: Form, canvas: Canvas) -> None:
    draft = canvas.draft
    size = draft.layout.size
    zones = _section(draft, "zones")
    gap = presets.gap_between(draft.layout.deployment(draft.rules))
    deployment = presets.deployment_of(draft.layout.deployment(draft.rules), size, gap)

    def lay_out(key: str, apart: float) -> None:
        if any(zone.locked for zone in zones.values()):
            raise InputError("A zone is locked")
        draft.change(dict(zip(zones, presets.zones(key, size, apart), strict=True)), paired=False)

    def choose(key: str) -> None:
        lay_out(key, presets.usual_gap(key, size, draft.rules.zone_depth))

    def recount(key: str) -> None:
        if int(key) != len(zones):
            draft.use_zones(int(key))
            canvas.selection = []

    form.heading("Zones")
    controls.segments(form.ui, form.row("Sides"), COUNTS, str(len(zones)), recount)
    if len(zones) == 2:
        form.select("Deployment", presets.DEPLOYMENTS, deployment or CUSTOM, choose)
    if deployment:
        form.numbers("Apart", {"Inches between the zones": round(gap, 1)}, partial(lay_out, deployment))
    cells = [cell for _ in range(0, len(zones), 2) for cell in columns(form.row(), 2, 4)]
    for (item, zone), cell in zip(zones.items(), cells, strict=False):
        select = partial(setattr, canvas, "selection", [item])
        form.ui.button(cell, zone.name or f"Zone {item.number + 1}", select, tip="Select this zone", size=13)


def _draw_objectives(form: Form, canvas: Canvas) -> None:
    draft = canvas.draft
    layout = draft.layout
    zones = layout.deployment(draft.rules)
    goals = _section(draft, "objectives")

    def choose(key: str) -> None:
        """Those that are locked stay."""
        kept = [objective.at for objective in layout.objectives if objective.locked]
        new = [goal_of(each) for each in presets.objectives(key, layout.size, zones) if each.at not in kept]
        draft.change({item: None for item, goal in goals.items() if not goal.locked}, new, paired=False)

    def select(key: str) -> None:
        canvas.selection = [Item("objectives", int(key))]

    form.heading("Objectives")
    form.select(
        "Pattern",
        presets.patterns_for(zones),
        presets.pattern_of(layout.objectives, layout.size, zones) or CUSTOM,
        choose,
    )
    if goals:
        names = [Choice(str(item.number), goal.name) for item, goal in goals.items()]
        dialogs.select(form.app, form.row("Edit"), "Edit an objective", names, "Choose one", select)
