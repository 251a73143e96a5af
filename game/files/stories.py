"""Reading a scenario's story, with every name looked up, and writing one out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast

from shapely import Polygon

from game.engine.schemas import Entry
from game.engine.sides import COLORS, Lineup
from game.engine.story_parts import Area, Goal, Group, Item, Story, Twist, Who
from game.files.document import Document
from game.files.story_file import MOST_UNITS, EventFile, GoalFile, GroupFile, StoryFile
from game.schema import slug, unknown
from game.table.layout import Position

T = TypeVar("T")
Plain = dict[str, Any]


def side_names(lineup: Lineup) -> dict[str, int]:
    """What a file may call each side: its color, its own name, or its number from 1. A later meaning wins."""
    sides = range(len(lineup.names))
    spellings = (COLORS, lineup.names, [str(side + 1) for side in sides])
    return {slug(names[side]): side for names in spellings for side in sides}


def _look_up(entry: Document, key: str, what: str, known: Mapping[str, T]) -> T:
    word = slug(str(entry.data[key]))
    if word not in known:
        raise entry.error(f"{key}: {unknown(what, word, known)}", key)
    return known[word]


class _Reader:
    def __init__(self, document: Document, lineup: Lineup, read_entries: Callable[[Document], list[Entry]]) -> None:
        self.document = document
        self.read_entries = read_entries
        self.written = written = document.read(StoryFile)
        self.sides = side_names(lineup)
        self._check_names("areas", [area.name for area in written.areas], {})
        self._check_names("groups", [group.name for group in written.groups], self.sides)
        self.areas = {slug(shape.name): Area(shape.name, shape, Polygon(shape.outline())) for shape in written.areas}
        self.item_names = {slug(item.name): item.name for item in reversed(written.items)}
        self.items = [Item(self.item_names[slug(it.name)], cast(Position, it.at), it.slows) for it in written.items]
        self.groups = {slug(group.name): self._group(entry, group) for entry, group in self._each("groups")}
        self.whos: dict[str, Who] = {**self.sides, **{key: group.name for key, group in self.groups.items()}}

    def _each(self, section: str) -> list[tuple[Document, Any]]:
        return [(self.document[section][n], entry) for n, entry in enumerate(getattr(self.written, section))]

    def _check_names(self, section: str, names: Sequence[str], taken: Iterable[str]) -> None:
        used = set(taken)
        for number, name in enumerate(names):
            if slug(name) in used:
                raise self.document.error(f"name: '{name}' already names something else", section, number, "name")
            used.add(slug(name))

    def _group(self, entry: Document, group: GroupFile) -> Group:
        entries = [unit for number in range(len(group.units)) for unit in self.read_entries(entry["units"][number])]
        if len(entries) > MOST_UNITS:
            raise entry.error(f"a group has {MOST_UNITS} units at most", "units")
        area = _look_up(entry, "area", "area", self.areas) if group.area else None
        return Group(group.name, _look_up(entry, "side", "side", self.sides), tuple(entries), area, group.fixed)

    def _subject(self, entry: Document, key: str, count: int | None) -> Who:
        """Whom or what a key names, of which there must be at least `count`."""
        subject: Who
        if key in ("carry", "taken"):
            subject = _look_up(entry, key, "item", self.item_names)
            there_are = sum(item.name == subject for item in self.items)
        else:
            subject = _look_up(entry, key, "side or group", self.whos)
            if isinstance(subject, int):
                return subject  # a side's force may be changed later
            there_are = len(self.groups[slug(subject)].entries)
        if count and count > there_are:
            raise entry.error(f"count: {count} is too many, since '{subject}' has {there_are}", "count")
        return subject

    def _goal(self, entry: Document, goal: GoalFile) -> Goal:
        side = _look_up(entry, "side", "side", self.sides)
        area = _look_up(entry, "to" if goal.to else "hold", "area", self.areas) if goal.to or goal.hold else None
        subject: Who = ""
        if goal.stop:
            subject = _look_up(entry, "stop", "side", self.sides)
        elif not goal.hold:
            subject = self._subject(entry, goal.kind, goal.count)
        wins = not goal.points if goal.wins is None else goal.wins
        return Goal(side, goal.kind, subject, area, goal.count or 0, goal.points, wins)

    def _brought(self, entry: Document) -> str:
        group = _look_up(entry, "bring", "group", self.groups)
        if group.fixed or any(unit.at for unit in group.entries):
            why = "is fixed in place" if group.fixed else "has a unit that starts on the table"
            raise entry.error(f"bring: '{group.name}' {why}, so it cannot arrive later", "bring")
        return group.name

    def _twist(self, entry: Document, event: EventFile) -> Twist:
        bring = self._brought(entry) if event.bring else ""
        if event.round:
            return Twist("round", times=event.round, say=event.say, bring=bring)
        area = _look_up(entry, "entered", "area", self.areas) if event.entered else None
        subject = self._subject(entry, "by" if area else event.trigger, event.count)
        return Twist(event.trigger, subject, event.count or 1, area, event.say, bring)

    def story(self) -> Story:
        return Story(
            self.written.briefing,
            tuple(self.areas.values()),
            tuple(self.items),
            tuple(self.groups.values()),
            tuple(self._goal(*each) for each in self._each("goals")),
            tuple(self._twist(*each) for each in self._each("events")),
        )


def read_story(document: Document, lineup: Lineup, read_entries: Callable[[Document], list[Entry]]) -> Story:
    """A scenario's `story`, or InputError. `read_entries` gives the units for one item of a list of them."""
    return _Reader(document, lineup, read_entries).story()


def _given(data: Plain) -> Plain:
    return {key: value for key, value in data.items() if value}


def _who(who: Who) -> str:
    """A side goes by its number, which holds whatever it comes to be called."""
    return who if isinstance(who, str) else str(who + 1)


def _goal_data(goal: Goal) -> Plain:
    place = {"hold" if goal.kind == "hold" else "to": goal.area and goal.area.name}
    amounts = {"count": goal.times, "points": goal.points, "wins": goal.wins and bool(goal.points)}
    return _given({"side": _who(goal.side), goal.kind: _who(goal.subject)} | place | amounts)


def _event_data(twist: Twist) -> Plain:
    when: Plain = {twist.trigger: _who(twist.subject), "count": twist.times}
    if twist.trigger == "round":
        when = {"round": twist.times}
    elif twist.area:
        when |= {"entered": twist.area.name, "by": _who(twist.subject)}
    return _given(when | {"say": twist.say, "bring": twist.bring})


def story_data(story: Story, units_data: Callable[[Sequence[Entry]], list[Plain]]) -> Plain:
    """A story as `read_story` reads it, with every design written out by `units_data`."""

    def group_data(group: Group) -> Plain:
        own = {"name": group.name, "side": _who(group.side), "area": group.area and group.area.name}
        return _given(own | {"fixed": group.fixed, "units": units_data(group.entries)})

    return _given(
        {
            "briefing": story.briefing,
            "areas": [area.shape.plain(defaults=False) for area in story.areas],
            "items": [_given({"name": item.name, "at": list(item.at), "slows": item.slows}) for item in story.items],
            "groups": [group_data(group) for group in story.groups],
            "goals": [_goal_data(goal) for goal in story.goals],
            "events": [_event_data(twist) for twist in story.twists],
        }
    )
