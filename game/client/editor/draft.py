"""The map being edited: its history, its symmetry and its file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from game.client import crash_copy
from game.client.editor.entries import SECTIONS, Item, Thing, fault_of, section_of, shapes_in, stored
from game.client.editor.resizing import refitted, zones_for
from game.client.editor.symmetry import SYMMETRIES, Mirror, symmetry_of
from game.files import saving
from game.files.catalog import read_layout
from game.files.document import Document, parse
from game.files.patching import REGROUPED
from game.files.saving import Source, layout_data
from game.schema import InputError
from game.table.layout import Entry, Layout, Point, TableRules
from game.table.zones import ready_made

BLANK = Layout(size=(48, 48))


class Version(NamedTuple):
    """`origins` says which entry of the saved file each entry is, so that its comments stay with it."""

    layout: Layout
    origins: dict[str, tuple[int | None, ...]]

    def after_saving(self, saved: "Version") -> "Version":
        """The same map, with its origins counted in the file that `saved` has become."""
        origins: dict[str, tuple[int | None, ...]] = {}
        for key, olds in self.origins.items():
            section = "terrain" if key == REGROUPED else key
            renumbered = {old: new for new, old in enumerate(saved.origins[section]) if old is not None}
            origins[key] = tuple(None if old is None else renumbered.get(old) for old in olds)
        return Version(self.layout, origins)


def _as_saved(layout: Layout) -> Version:
    return Version(layout, {section: tuple(range(len(getattr(layout, section)))) for section in SECTIONS})


def unsourced(layout: Layout) -> Version:
    """A map none of whose entries came from the file."""
    return Version(layout, {section: (None,) * len(getattr(layout, section)) for section in SECTIONS})


class Draft:
    """`entries` holds the present version as shapes. `on_change` is called whenever that version is replaced."""

    def __init__(self, layout: Layout, rules: TableRules, source: Source | None = None) -> None:
        self.rules = rules
        self.source = source
        self.saved = layout
        self.version = _as_saved(layout)
        self.entries = shapes_in(layout, rules)
        self.past: list[Version] = []
        self.future: list[Version] = []
        self.symmetry = symmetry_of(layout.size, self.entries)
        self.on_change: Callable[[], object] = lambda: None
        self._run: object = None  # what the last change was part of

    @classmethod
    def open(cls, source: Source, rules: TableRules) -> Self:
        return cls(read_layout(parse(source.text.encode(), source.path), rules), rules, source)

    @classmethod
    def recover(cls, copy: Path, rules: TableRules) -> Self:
        """The draft that a crash copy was made of. Raises InputError."""
        kept, source = crash_copy.read(copy)
        draft = cls.open(source, rules) if source else cls(BLANK, rules)
        try:
            origins: dict[str, Any] = {section: tuple(kept["origins"][section]) for section in SECTIONS}
            origins[REGROUPED] = tuple(kept["origins"].get(REGROUPED, ()))
            draft.replace(Version(Document(kept["layout"], copy).read(Layout, rules), origins))
        except (LookupError, TypeError):
            raise InputError(f"{copy}: this is not a draft of a map") from None
        if kept.get("symmetry") in ("", *(choice.key for choice in SYMMETRIES)):
            draft.symmetry = kept["symmetry"]
        return draft

    def keep_in(self, copy: crash_copy.CrashCopy) -> None:
        """Bring a crash copy up to date."""
        if not self.changed:
            copy.discard()
            return
        layout, origins = self.version
        rest = {"origins": origins, "symmetry": self.symmetry}
        copy.keep(layout.name, self.source, lambda: {"layout": layout_data(layout), **rest})

    @property
    def layout(self) -> Layout:
        return self.version.layout

    @property
    def changed(self) -> bool:
        return self.layout is not self.saved and self.layout != self.saved

    # Symmetry

    def use_symmetry(self, symmetry: str) -> None:
        self.symmetry = symmetry
        self.on_change()

    def _mirror(self) -> Mirror:
        return Mirror(self.symmetry, self.layout.size, self.entries)

    def twins(self, items: Iterable[Item]) -> dict[Item, Item]:
        """Each item's twin, if it has one that is not among the items, and is locked only if the item is."""
        if not self.symmetry:
            return {}
        mirror = self._mirror()
        found = {item: mirror.twin_of(item) for item in items}
        others = {item: twin for item, twin in found.items() if twin and twin not in found}
        return {item: twin for item, twin in others.items() if self.entries[twin].locked == self.entries[item].locked}

    def pair_up(self) -> int:
        """Give a twin to each piece that has none, and say how many that was."""
        mirror = self._mirror()
        twins = [mirror.image(piece) for piece in mirror.lone_pieces()]
        self.commit(self._with({}, twins))
        return len(twins)

    # Changes

    def proposal(
        self,
        changes: Mapping[Item, Thing | None],
        added: Sequence[Thing] = (),
        twins: Mapping[Item, Item] | None = None,
    ) -> Version:
        """The map with some entries replaced or removed and others added, and the same done to their twins."""
        if not self.symmetry:
            return self._with(changes, added)
        mirror = self._mirror()
        mirrored: dict[Item, Thing | None] = {}
        for item, twin in (self.twins(changes) if twins is None else twins).items():
            mirrored[twin] = new = changes[item]
            if new:
                renames_both = item.section == "terrain" and new.name != self.entries[item].name
                name = new.name if renames_both else self.entries[twin].name
                mirrored[twin] = mirror.image(new).model_copy(update={"name": name})
        images = [mirror.image(shape) for shape in added if not mirror.is_own_twin(shape)]
        return self._with({**changes, **mirrored}, [*added, *images])

    def _with(self, changes: Mapping[Item, Thing | None], added: Sequence[Thing]) -> Version:
        sections: dict[str, Any] = {}
        origins = dict(self.version.origins)
        for section in {item.section for item in changes} | set(map(section_of, added)):
            old_origins = dict(enumerate(origins[section]))  # the default zones are in no file, and have none
            entries = []
            for item, shape in self.entries.items():
                if item.section == section and (kept := changes.get(item, shape)):
                    entries.append((kept, old_origins.get(item.number)))
            entries += [(shape, None) for shape in added if section_of(shape) == section]
            sections[section] = tuple(stored(shape) for shape, _ in entries)
            origins[section] = tuple(origin for _, origin in entries)
        return Version(self.layout.model_copy(update=sections), origins)

    def change(self, changes: Mapping[Item, Thing | None], added: Sequence[Thing] = (), paired: bool = True) -> None:
        """Commit a proposal, with no twins unless `paired`. Raises InputError if it would leave something astray."""
        things = [thing for thing in (*changes.values(), *added) if thing]
        pieces = tuple(thing for thing in things if isinstance(thing, Entry))
        self._checked(BLANK.model_copy(update={"terrain": pieces}))  # bad numbers may give no outline at all
        for thing in things:
            if fault := fault_of(thing, self.layout):
                raise InputError(fault)
        self.commit(self.proposal(changes, added) if paired else self._with(changes, added))

    def regroup(self, items: Iterable[Item], new: Sequence[Thing]) -> None:
        """Replace some terrain with the same pieces, grouped otherwise. Their comments stay in the file."""
        gone = dict.fromkeys(items)
        layout, origins = self._with(gone, new)
        olds = [self.version.origins["terrain"][item.number] for item in gone]
        self.commit(Version(layout, origins | {REGROUPED: (*origins.get(REGROUPED, ()), *olds)}))

    def use_zones(self, count: int) -> None:
        """Lay out so many ready-made zones in place of those there are. Raises InputError if one is locked."""
        if any(zone.locked for zone in self.layout.zones):
            raise InputError("A zone is locked")
        zones = ready_made(count, self.layout.size, self.rules) if count > 2 else ()
        origins = self.version.origins | {"zones": (None,) * len(zones)}
        self.commit(Version(self.layout.model_copy(update={"zones": zones}), origins))

    def configure(self, **settings: Any) -> None:
        """Change keys of the map other than its entries and its size."""
        self.commit(self.version._replace(layout=self.layout.model_copy(update=settings)))

    def resize(self, size: Point) -> bool:
        """Change the table's size, and say whether its entries had to move to stay on it."""
        if size == self.layout.size:
            return False
        self._checked(self.layout.model_copy(update={"size": size, "terrain": (), "zones": (), "objectives": ()}))
        moved = refitted(self.layout, self.rules, size)
        layout, origins = self._with(moved | zones_for(self.layout, size), ())
        self.commit(Version(layout.model_copy(update={"size": size}), origins))
        return bool(moved)

    def replace(self, version: Version) -> None:
        """Commit another map altogether, and take up its symmetry."""
        self.commit(version)
        self.use_symmetry(symmetry_of(self.layout.size, self.entries))

    # History

    def _checked(self, layout: Layout) -> Layout:
        try:
            checked = Document(layout.plain(), Path("map")).read(Layout, self.rules)
        except InputError as error:
            raise InputError(str(error).removeprefix("map: ").capitalize()) from None
        return checked.model_copy(update={"tracing": layout.tracing})

    @contextmanager
    def run(self, key: object) -> Iterator[None]:
        """One undo takes back all that is done inside, and all that was done just before under the same key."""
        kept = len(self.past) if key == self._run else len(self.past) + 1
        try:
            yield
        finally:
            del self.past[kept:]
            self._run = key if len(self.past) == kept else None

    def commit(self, version: Version) -> None:
        """Raises InputError, with the cause, for a map that could not be opened again."""
        layout = self._checked(version.layout)
        if layout != self.layout:
            self.past.append(self.version)
            self.future.clear()
            self._become(version._replace(layout=layout))

    def undo(self) -> None:
        if self.past:
            self.future.append(self.version)
            self._become(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self.version)
            self._become(self.future.pop())

    def _become(self, version: Version) -> None:
        if version.layout is not self.layout:
            self.entries = shapes_in(version.layout, self.rules)
        self.version = version
        self._run = None
        self.on_change()

    def save(self, as_new: bool = False) -> Source:
        """Blocks until the disk has it. Under a new name it goes to a new file, and the original stays as it is."""

        def reread(document: Document) -> dict[str, Any]:
            return layout_data(read_layout(document, self.rules))

        saved = self.version
        as_new = as_new or saved.layout.name != self.saved.name
        before, after = layout_data(self.saved), layout_data(saved.layout)
        self.source = saving.save("map", self.source, before, after, reread, saved.origins, as_new)
        self.saved = saved.layout
        self.past = [version.after_saving(saved) for version in self.past]
        self.future = [version.after_saving(saved) for version in self.future]
        self._become(_as_saved(saved.layout))
        return self.source
