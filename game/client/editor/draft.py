"""The map being edited: its history, its symmetry, its file, and the copy that survives a crash."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.files import saving
from game.files.catalog import read_layout
from game.files.document import Document, parse
from game.files.folders import claim, newest_first, trouble, user_folder, write_atomically
from game.files.saving import Source, layout_data
from game.schema import InputError
from game.table import shapes
from game.table.layout import Circle, Layout, Objective, PieceSpec, Shape, TableRules

SECTIONS = ("terrain", "zones", "objectives")
Item = tuple[str, int]


class Version(NamedTuple):
    """`origins` says which entry of the saved file each entry is, so that its comments stay with it."""

    layout: Layout
    origins: dict[str, tuple[int | None, ...]]


def _as_saved(layout: Layout) -> Version:
    return Version(layout, {section: tuple(range(len(getattr(layout, section)))) for section in SECTIONS})


def unsourced(layout: Layout) -> Version:
    return Version(layout, {section: (None,) * len(getattr(layout, section)) for section in SECTIONS})


def _alike(a: Shape, b: Shape) -> bool:
    """Of one kind, and in one place."""
    if getattr(a, "kind", "") != getattr(b, "kind", ""):
        return False
    return bool(_outline(a).hausdorff_distance(_outline(b)) < 0.06)


_outline = lru_cache(8000)(shapes.area_of)


def abandoned() -> list[Path]:
    return newest_first("drafts", ".json")


class Draft:
    def __init__(self, layout: Layout, rules: TableRules, source: Source | None = None) -> None:
        self.rules, self.source = rules, source
        self.saved, self.version = layout, _as_saved(layout)
        self.past: list[Version] = []
        self.future: list[Version] = []
        self.symmetry = ""
        self.copy: Path | None = None
        self.error = ""

    @classmethod
    def open(cls, source: Source, rules: TableRules) -> Self:
        return cls(read_layout(parse(source.text.encode(), source.path), rules), rules, source)

    @classmethod
    def recover(cls, copy: Path, rules: TableRules) -> Self:
        try:
            kept = json.loads(copy.read_bytes())
            source = kept["source"] and Source(Path(kept["source"][0]), kept["source"][1])
            draft = cls.open(source, rules) if source else cls(Layout(size=(48, 48)), rules)
            origins = {section: tuple(kept["origins"][section]) for section in SECTIONS}
            draft.commit(Version(Document(kept["layout"], copy).read(Layout, rules), origins))
        except (ValueError, LookupError, TypeError):
            raise InputError(f"{copy}: this is not a draft of a map") from None
        if draft.copy:
            copy.unlink(missing_ok=True)
        return draft

    @property
    def layout(self) -> Layout:
        return self.version.layout

    @property
    def changed(self) -> bool:
        return self.layout is not self.saved and self.layout != self.saved

    # Every entry as a shape, so that one set of tools edits them all

    def items(self) -> list[Item]:
        counts = (len(self.layout.terrain), 2, len(self.layout.objectives))
        return [(section, index) for section, count in zip(SECTIONS, counts, strict=True) for index in range(count)]

    def shape(self, item: Item) -> Shape:
        section, index = item
        if section == "objectives":
            objective = self.layout.objectives[index]
            return Shape(name=objective.name, circle=Circle(at=objective.at, radius=objective.radius))
        return self.layout.terrain[index] if section == "terrain" else self.layout.deployment(self.rules)[index]

    def _twin(self, shape: Shape) -> Shape:
        return shapes.twin(shape, self.symmetry, self.layout.size)

    def _twin_of(self, item: Item) -> Item | None:
        image, others = self._twin(self.shape(item)), (o for o in self.items() if o[0] == item[0] and o != item)
        return next((other for other in others if _alike(image, self.shape(other))), None)

    def twins(self, items: Sequence[Item]) -> dict[Item, Item]:
        found = {item: self._twin_of(item) for item in items} if self.symmetry else {}
        return {item: twin for item, twin in found.items() if twin and twin not in items}

    def pair_up(self) -> int:
        """Give a twin to each piece that has none, and say how many that was."""
        twins = [self._twin(piece) for index, piece in enumerate(self.layout.terrain) if self._lone(("terrain", index))]
        origins = self.version.origins | {"terrain": self.version.origins["terrain"] + (None,) * len(twins)}
        self.commit(Version(self.layout.model_copy(update={"terrain": (*self.layout.terrain, *twins)}), origins))
        return len(twins)

    def _lone(self, item: Item) -> bool:
        return not _alike(self._twin(self.shape(item)), self.shape(item)) and not self._twin_of(item)

    def proposal(
        self,
        changes: Mapping[Item, Shape | None],
        added: Sequence[Shape] = (),
        twins: Mapping[Item, Item] | None = None,
    ) -> Version:
        """The map with some entries replaced or removed and others added, and the same done to their twins."""
        changes, added = dict(changes), list(added)
        for item, twin in (self.twins(list(changes)) if twins is None else twins).items():
            new, name = changes[item], self.shape(twin).name
            keeps = new is not None and (item[0] != "terrain" or new.name == self.shape(item).name)
            changes[twin] = new and self._twin(new).model_copy(update={"name": name} if keeps else {})
        for shape in list(added) if self.symmetry else ():
            if not _alike(image := self._twin(shape), shape):
                added.append(image)
        update: dict[str, Any] = {}
        origins = dict(self.version.origins)
        for section in SECTIONS:
            new_here = [
                shape for shape in added if section == ("terrain" if isinstance(shape, PieceSpec) else "objectives")
            ]
            if new_here or any(key[0] == section for key in changes):
                old = [item for item in self.items() if item[0] == section]
                sources = (*origins[section], None, None)  # the default zones are in no file
                kept = [(changes.get(item, self.shape(item)), sources[item[1]]) for item in old]
                entries = [(shape, origin) for shape, origin in kept if shape] + [(shape, None) for shape in new_here]
                update[section] = tuple(_stored(section, shape) for shape, _ in entries)
                origins[section] = tuple(origin for _, origin in entries)
        return Version(self.layout.model_copy(update=update), origins)

    # History

    def commit(self, version: Version) -> None:
        """Refuses, with the cause, a map that could not be opened again."""
        try:
            layout = Document(version.layout.plain(), Path("map")).read(Layout, self.rules)
        except InputError as error:
            raise InputError(str(error).removeprefix("map: ").capitalize()) from None
        if layout != self.layout:
            self.past.append(self.version)
            self.future.clear()
            self._become(version._replace(layout=layout))

    def configure(self, **settings: Any) -> None:
        self.commit(self.version._replace(layout=self.layout.model_copy(update=settings)))

    def undo(self) -> None:
        if self.past:
            self.future.append(self.version)
            self._become(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self.version)
            self._become(self.future.pop())

    def _become(self, version: Version) -> None:
        self.version, self.error = version, ""
        if not self.changed:
            self.discard()
            return
        kept = {"layout": self.layout.plain(defaults=False), "origins": version.origins}
        try:
            self.copy = self.copy or claim(user_folder("drafts"), self.layout.name, ".json")
            write_atomically(
                self.copy,
                json.dumps(kept | {"source": self.source and [str(self.source.path.resolve()), self.source.text]}),
            )
        except OSError as error:
            self.error = trouble(error)

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            if self.copy:
                self.copy.unlink()
        self.copy = None

    def save(self, as_new: bool = False) -> Path:
        def reread(document: Document) -> dict[str, Any]:
            return layout_data(read_layout(document, self.rules))

        origins, before, after = self.version.origins, layout_data(self.saved), layout_data(self.layout)
        self.source, self.saved = saving.save("map", self.source, before, after, reread, origins, as_new), self.layout

        def rebased(version: Version) -> Version:
            moved = {s: {old: new for new, old in enumerate(origins[s]) if old is not None} for s in SECTIONS}
            return version._replace(
                origins={
                    s: tuple(moved[s].get(o) if o is not None else None for o in version.origins[s]) for s in SECTIONS
                }
            )

        self.past, self.future = list(map(rebased, self.past)), list(map(rebased, self.future))
        self._become(_as_saved(self.layout))
        return self.source.path


def _stored(section: str, shape: Shape) -> Shape | Objective:
    if section == "objectives" and shape.circle:
        return Objective.model_construct(name=shape.name or "Objective", at=shape.circle.at, radius=shape.circle.radius)
    return shape
