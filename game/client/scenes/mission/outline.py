"""A mission that is being edited, as the plain data of its file, and the changes that keep its names in step."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from game.engine.sides import Lineup, lineup_of, numbered
from game.files.catalog import read_layout
from game.files.document import Document
from game.files.scenarios import EntryFile, ScenarioFile
from game.files.stories import side_names
from game.files.story_file import StoryFile
from game.schema import slug
from game.table.layout import TableRules

Data = dict[str, Any]
SECTIONS = ("areas", "items", "groups", "goals", "events")
MENTIONS = {  # the keys of groups, goals and events whose values may be such a name
    "areas": ("area", "to", "hold", "entered"),
    "items": ("carry", "taken"),
    "groups": ("destroy", "protect", "escape", "destroyed", "escaped", "by", "bring"),
}


class Part(NamedTuple):
    """One entry of the story, by its list and its place there."""

    section: str
    number: int


def _long_form(unit: Document) -> Data:
    is_long = isinstance(unit.data, dict) and "unit" in unit.data
    return (unit if is_long else unit.having({"unit": unit.data})).read(EntryFile).plain(defaults=False)


def tidied(document: Document, rules: TableRules) -> Data:
    """A scenario in one spelling, with numbers as numbers. Its names are not looked up. Raises InputError."""
    scenario = document.read(ScenarioFile)
    data = scenario.plain(defaults=False) | {"rounds": scenario.rounds}
    data.pop("story", None)
    if isinstance(scenario.map, dict):
        layout = read_layout(document["map"], rules)
        data["map"] = {"name": layout.name} | layout.plain(defaults=False)
    if scenario.story is not None and (story := document["story"].read(StoryFile).plain(defaults=False)):
        for number, group in enumerate(story.get("groups", ())):
            units = document["story"]["groups"][number]["units"]
            group["units"] = [_long_form(units[index]) for index in range(len(units.data))]
        data["story"] = story
    return data


class Outline:
    """Reads and changes `data` in place."""

    def __init__(self, data: Data) -> None:
        self.data = data

    def copy(self) -> "Outline":
        return Outline(deepcopy(self.data))

    @property
    def lineup(self) -> Lineup:
        data = self.data
        return lineup_of(len(data["forces"]), tuple(data.get("sides", ())), numbered(data.get("teams", ())))

    def side(self, word: str) -> int | None:
        return side_names(self.lineup).get(slug(word))

    def entries(self, section: str) -> list[Data]:
        return list(self.data.get("story", {}).get(section, ()))

    def entry(self, part: Part) -> Data:
        return self.entries(part.section)[part.number]

    def names(self, section: str) -> list[str]:
        return list(dict.fromkeys(entry["name"] for entry in self.entries(section)))

    def fresh_name(self, section: str, stem: str) -> str:
        taken = set(map(slug, self.names(section)))
        return next(name for name in (f"{stem} {n}" if n > 1 else stem for n in count(1)) if slug(name) not in taken)

    def tell(self, key: str, value: Any) -> None:
        """Set one of the story's own keys."""
        self.data.setdefault("story", {})[key] = value

    def add(self, section: str, entry: Data) -> Part:
        """With its first goal, a mission is won by goals."""
        self.tell(section, [*self.entries(section), entry])
        if section == "goals":
            self.data.pop("victory", None)
        return Part(section, len(self.entries(section)) - 1)

    def replace(self, part: Part, entry: Data) -> None:
        self.data["story"][part.section][part.number] = entry

    def _mentions(self, part: Part) -> Iterator[tuple[Data, str]]:
        """The entries that refer to a part, each with the key by which it does. An item's namesakes keep theirs."""
        name = slug(self.entry(part).get("name", ""))
        if sum(slug(entry.get("name", "")) == name for entry in self.entries(part.section)) > 1:
            return
        for entry in (*self.entries("groups"), *self.entries("goals"), *self.entries("events")):
            for key in MENTIONS.get(part.section, ()):
                if slug(entry.get(key) or "") == name:
                    yield entry, key

    def rename(self, part: Part, name: str) -> None:
        for entry, key in list(self._mentions(part)):
            entry[key] = name
        self.entry(part)["name"] = name

    def remove(self, part: Part) -> None:
        """Goals and events that make no sense without it go too."""
        gone = [self.entry(part)]
        for entry, key in list(self._mentions(part)):
            if key == "area" or (key == "bring" and entry.get("say")):
                del entry[key]
            else:
                gone.append(entry)
        for section in SECTIONS:
            self.tell(section, [entry for entry in self.entries(section) if not any(entry is each for each in gone)])
        if not self.entries("goals") and self.data.get("victory") == "goals":
            del self.data["victory"]
