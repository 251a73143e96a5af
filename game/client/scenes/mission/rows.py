"""The details of one part of a story, as rows to change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, get_args

from pygame import FRect

from game.client.scenes.mission import starters
from game.client.scenes.mission.draft import Draft
from game.client.scenes.mission.outline import Data, Outline, Part
from game.client.widgets import controls, dialogs
from game.client.widgets.form import Form
from game.engine.options import Choice, label_of
from game.engine.story.wording import RULES
from game.engine.story_parts import GoalKind, Trigger
from game.schema import slug
from game.table.layout import Shape

Change = Callable[[Callable[[Outline], object]], None]
GOALS = (
    Choice("destroy", "Destroy", "a group, or a side's units"),
    Choice("protect", "Protect", "keep them standing to the end"),
    Choice("escape", "Escape", "get units out by an exit"),
    Choice("carry", "Carry", "bring items to an area"),
    Choice("hold", "Hold", "an area, for some rounds"),
    Choice("stop", "Stop", "keep a side from winning in time"),
)
TRIGGERS = (
    Choice("round", "A round begins"),
    Choice("destroyed", "Units are destroyed"),
    Choice("escaped", "Units escape"),
    Choice("taken", "An item is picked up"),
    Choice("entered", "Units enter an area"),
)
SHAPES = (Choice("rect", "Rectangle"), Choice("circle", "Circle"))


def kind_of(entry: Data) -> str:
    """Of a goal or an event."""
    return str(next(key for key in (*get_args(GoalKind), *get_args(Trigger)) if key in entry))


def text_row(form: Form, label: str, text: str, accept: Callable[[str], object], hint: str = "") -> None:
    """A longer text is shown whole under its box."""
    row = form.row(label)
    dialogs.field(form.app, row, label, text, accept, hint)
    if form.ui.measure(text) > row.width - 16:
        form.note(text)


class PartRows:
    """`units` are those that a group can be given."""

    def __init__(self, form: Form, draft: Draft, part: Part, change: Change, units: Sequence[Choice]) -> None:
        self.form = form
        self.draft = draft
        self.outline = draft.outline
        self.part = part
        self.entry = draft.outline.entry(part)
        self.change = change
        self.units = units

    def draw(self) -> None:
        part = self.part
        self.form.heading(part.section.removesuffix("s"))
        if "name" in self.entry:
            text_row(self.form, "Name", self.entry["name"], self._rename, "Goals put “the” before it.")
        rows = {"areas": self._area, "items": self._item, "groups": self._group, "goals": self._goal}
        rows.get(part.section, self._event)()

    # Changing

    def _become(self, entry: Data) -> None:
        self.change(lambda outline: outline.replace(self.part, entry))

    def _rename(self, name: str) -> None:
        self.change(lambda outline: outline.rename(self.part, name))

    def _put(self, key: str, value: Any) -> None:
        """With nothing, or 0, the key is left out."""
        self._become(self.draft.outline.entry(self.part) | {key: value or None})

    def _pick(self, label: str, key: str, names: Sequence[str], nothing: str = "") -> None:
        """One of some names or, if there are words for it, `nothing`."""
        choices = [Choice("", nothing)] * bool(nothing) + [Choice(name, name) for name in names]
        word = self.entry.get(key, "")
        side = self.outline.side(word) if key not in ("area", "to", "hold", "entered", "carry", "taken") else None
        chosen = next((name for name in names if slug(name) == slug(word)), word)
        shown = chosen if side is None else self.outline.lineup.names[side]
        self.form.select(label, choices, shown, partial(self._put, key))

    def _number(self, label: str, key: str, least: int, most: int, none: str = "") -> None:
        """`none` are the words for 0."""
        value = self.entry.get(key, least)
        put = partial(self._put, key)
        controls.stepper(self.form.ui, self.form.row(label), label, value, least, most, put, "" if value else none)

    # Areas and items

    def _reshape(self, form: str) -> None:
        xs, ys = zip(*Shape.model_validate(self.entry).outline(), strict=True)
        at = [round((min(xs) + max(xs)) / 2, 1), round((min(ys) + max(ys)) / 2, 1)]
        size = [round(max(xs) - min(xs), 1), round(max(ys) - min(ys), 1)]
        extent = {"size": size} if form == "rect" else {"radius": max(size) / 2}
        self._become({"name": self.entry["name"], form: {"at": at} | extent})

    def _area(self) -> None:
        form = self.form
        key = next((choice.key for choice in SHAPES if choice.key in self.entry), "")
        controls.segments(form.ui, form.row("Shape"), SHAPES, key, self._reshape)
        if key:
            shape = self.entry[key]

            def put(name: str, value: Any) -> None:
                self._put(key, self.draft.outline.entry(self.part)[key] | {name: value})

            form.numbers("Center", dict(zip("XY", shape["at"], strict=True)), lambda *at: put("at", at))
            if key == "rect":
                sizes = dict(zip(("Width", "Depth"), shape["size"], strict=True))
                form.numbers("Size", sizes, lambda *size: put("size", size))
            else:
                form.numbers("Radius", {"Radius": shape["radius"]}, partial(put, "radius"))
        form.note("A goal makes it an exit, a place to deliver to or one to hold. A group can come on in it.")

    def _item(self) -> None:
        self.form.numbers("Place", dict(zip("XYZ", self.entry["at"], strict=False)), lambda *at: self._put("at", at))
        self._number("Slows by", "slows", 0, 20, "nothing")
        self.form.note("Inches off its carrier's move. A goal counts all the items of one name.")

    # Groups

    def _change_line(self, line: int, **keys: Any) -> None:
        units = list(self.entry["units"])
        units[line] = units[line] | keys
        self._put("units", [unit for unit in units if unit.get("count") != 0])

    def _stand(self, outline: Outline, lines: Sequence[int]) -> None:
        """Put the units of those lines on the table, each on a line of its own."""
        units = outline.entry(self.part)["units"]
        for line in reversed(lines):
            copies = units[line].pop("count", 1)
            units[line : line + 1] = [dict(units[line]) for _ in range(copies)]
            for unit in units[line : line + copies]:
                unit["at"] = unit.get("at") or starters.free_spot(outline, self.draft.table)

    def _fix(self, outline: Outline) -> None:
        group = outline.entry(self.part)
        group["fixed"] = not group.get("fixed")
        if group["fixed"]:
            self._stand(outline, range(len(group["units"])))

    def _enlist(self, key: str) -> None:
        def add(outline: Outline) -> None:
            group = outline.entry(self.part)
            group["units"].append({"unit": key})
            if group.get("fixed"):
                self._stand(outline, [len(group["units"]) - 1])

        self.change(add)

    def _line(self, line: int, unit: Data) -> None:
        form = self.form
        design = unit["unit"]
        name = unit.get("name") or (
            label_of(self.units, slug(design), design) if isinstance(design, str) else design["name"]
        )
        row = form.row()

        def swap(key: str) -> None:
            self._change_line(line, unit=key, name=None)

        def recount(count: int) -> None:
            self._change_line(line, count=count)

        dialogs.select(form.app, FRect(row.x, row.y, row.width - 134, 30), f"Unit {line + 1}", self.units, name, swap)
        least = int(len(self.entry["units"]) == 1)
        most = 1 if "at" in unit else 20
        controls.stepper(
            form.ui, FRect(row.right - 130, row.y, 94, 30), name, unit.get("count", 1), least, most, recount
        )
        stand = partial(self.change, partial(self._stand, lines=[line]))
        flip = partial(self._change_line, line, at=None) if "at" in unit else stand
        tip = "It starts on the table, wherever you drag it"
        pin = FRect(row.right - 32, row.y, 32, 30)
        form.ui.button(pin, f"Place {name}", flip, chosen="at" in unit, tip=tip, icon="target", bare=True)

    def _group(self) -> None:
        form = self.form
        self._pick("Side", "side", self.outline.lineup.names)
        self._pick("Comes on in", "area", self.outline.names("areas"), "Its side's zone")
        fix = partial(self.change, self._fix)
        controls.switch(form.ui, form.row(), "Fixed in place", bool(self.entry.get("fixed")), fix, "it never acts")
        form.heading("Its units")
        for line, unit in enumerate(self.entry["units"]):
            self._line(line, unit)
        row = form.row()
        form.ui.button(
            row, "+ Add a unit", lambda: form.app.open(dialogs.Popup(form.app, row, self.units, self._enlist))
        )
        form.note("To make reinforcements of it, add an event that brings it.")

    # Goals and events

    def _restart_goal(self, side: int, kind: str) -> None:
        rewards = {key: self.entry[key] for key in ("points", "wins") if key in self.entry}
        self._become(starters.goal(self.outline, side, kind) | rewards)

    def _reward(self, points: int, wins: bool) -> None:
        """A goal that neither scores nor wins would be none."""
        self._become(self.entry | {"points": points or int(not wins), "wins": True if wins and points else None})

    def _goal(self) -> None:
        form, outline, entry = self.form, self.outline, self.entry
        kind = kind_of(entry)
        names = outline.lineup.names
        side = outline.side(entry["side"]) or 0
        sides = [Choice(name, name) for name in names]
        form.select("Side", sides, names[side], lambda name: self._restart_goal(names.index(name), kind))
        form.select("Is to", GOALS, kind, partial(self._restart_goal, side))
        if kind in ("carry", "hold"):
            self._pick("What", kind, outline.names("items" if kind == "carry" else "areas"))
        elif kind == "stop":
            self._pick("Whom", kind, [names[rival] for rival in outline.lineup.rivals(side)])
        else:
            self._pick("Whom", kind, starters.whos(outline, side, hostile=kind == "destroy"))
        if "to" in entry:
            self._pick("To", "to", outline.names("areas"))
        if kind == "hold":
            self._number("For rounds", "count", 1, outline.data["rounds"])
        elif kind != "stop":
            self._number("How many", "count", 0, 100, "all")
        points = entry.get("points", 0)
        wins = entry.get("wins", not points)
        controls.switch(
            form.ui, form.row(), "Meeting it wins the battle", wins, partial(self._reward, points, not wins)
        )
        score = partial(self._reward, wins=wins)
        controls.stepper(form.ui, form.row("Points each"), "Points", points, int(not wins), 100, score)
        form.note(RULES[kind])

    def _retrigger(self, kind: str) -> None:
        effects = {key: self.entry[key] for key in ("say", "bring") if key in self.entry}
        self._become(starters.trigger(self.outline, kind) | effects)

    def _event(self) -> None:
        outline = self.outline
        kind = kind_of(self.entry)
        self.form.select("When", TRIGGERS, kind, self._retrigger)
        anyone = [*outline.names("groups"), *outline.lineup.names]
        if kind == "round":
            self._number("Round", "round", 1, outline.data["rounds"])
        elif kind == "taken":
            self._pick("What", kind, outline.names("items"))
        else:
            self._pick("Who", "by" if kind == "entered" else kind, anyone)
        if kind == "entered":
            self._pick("Where", kind, outline.names("areas"))
        if kind != "round":
            self._number("How many", "count", 1, 100)
        movable = [group["name"] for group in outline.entries("groups") if not group.get("fixed")]
        self._pick("Brings", "bring", movable, "No reinforcements")
        text_row(self.form, "Says", self.entry.get("say", ""), partial(self._put, "say"), "It is shown on a banner.")
