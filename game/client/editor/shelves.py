"""The pieces that the editor offers: the basic ones, the kit, and the user's own."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random
from typing import NamedTuple

from pygame import FRect, Surface

from game.client import theme
from game.client.app import App
from game.client.editor import commands
from game.client.editor.canvas import Canvas
from game.client.editor.thumbnails import Thumbnails
from game.client.ui import Ui, columns
from game.client.widgets import controls, dialogs
from game.client.widgets.waiting import wait_for_save
from game.engine.options import Choice
from game.files import own_pieces
from game.files.collection import Collection, Owned
from game.files.kit import kit, kit_piece
from game.lab.stamps import STAMPS, Stamp, stamps_of
from game.schema import InputError
from game.table.layout import Compound, Entry, TableRules

BASIC = Choice("basic", "Basic", "Simple pieces, each a little different")
KIT = Choice("kit", "Kit", "Ruins, bridges and the like, with floors")
OWN = Choice("own", "Mine", "The pieces that you have kept")
CAPTION = 18
GAP = 4
EMPTY = "Select pieces on the table and press “Add to my pieces”. They will be here for every map."


class Tile(NamedTuple):
    """`sample` is what its picture shows. `tool` tells it from every other."""

    tool: str
    label: str
    supply: Callable[[Random], Stamp]
    sample: tuple[Entry, ...]
    heading: str = ""
    tip: str = ""
    owned: Owned | None = None


def _always(stamp: Stamp) -> Callable[[Random], Stamp]:
    return lambda _: stamp


@cache
def _basic_tiles() -> list[Tile]:
    return [Tile(name, name, supply, tuple(supply(Random(0)))) for name, supply in STAMPS.items()]


@cache
def _kit_tiles() -> list[Tile]:
    tiles = []
    for key, piece in kit().items():
        stamp = (kit_piece(key),)
        tiles.append(Tile(f"kit {key}", piece.name, _always(stamp), stamp, piece.shelf, piece.about))
    return tiles


def _own_tile(number: int, owned: Owned) -> Tile:
    """A piece that was kept alone comes back as itself, and not as a group of one."""
    stamp, *_ = stamps_of(Collection(pieces=(owned,)))
    first = stamp[0]
    if isinstance(first, Compound) and first.parts and len(first.parts) == 1:
        stamp = [member.model_copy(update={"name": owned.name}) for member in first.members()]
    stamp = tuple(commands.centered(list(stamp)))
    return Tile(f"own {number}", first.title, _always(stamp), stamp, owned=owned)


class Shelves:
    """`fault` says why the user's own pieces could not be read."""

    def __init__(self, app: App, rules: TableRules) -> None:
        self.app = app
        self.rules = rules
        self.open = BASIC.key
        self.fault = ""
        self.thumbnails = Thumbnails(app.jobs, rules)
        self._tiles = {BASIC.key: _basic_tiles(), KIT.key: _kit_tiles(), OWN.key: []}
        self._rng = Random(0)

    def show(self, shelf: str) -> None:
        def read() -> None:
            self._tiles[OWN.key] = []
            self._tiles[OWN.key] = [_own_tile(*numbered) for numbered in enumerate(own_pieces.read(self.rules))]

        self.open = shelf
        self.fault = self.app.attempt(read) if shelf == OWN.key else ""

    def keep(self, entries: Sequence[Entry]) -> None:
        """Ask for a name, and add some pieces to the user's own."""

        def accept(name: str) -> None:
            if not name:
                raise InputError("Give it a name")
            add = partial(own_pieces.add, name, entries, self.rules)
            wait_for_save(self.app, add, lambda _: self.show(OWN.key))

        usual = entries[0].title.capitalize() if len(entries) == 1 else "Group"
        self.app.open(dialogs.Typing(self.app, "Add to my pieces as", usual, accept))

    def _remove(self, label: str, owned: Owned) -> None:
        remove = partial(own_pieces.remove, owned, self.rules)
        go_on = partial(wait_for_save, self.app, remove, lambda _: self.show(OWN.key))
        dialogs.confirm(self.app, f"Remove {label} from your pieces?", "Maps that use it keep it.", "Remove", go_on)

    def draw(self, ui: Ui, rect: FRect, canvas: Canvas) -> None:
        controls.segments(
            ui, FRect(rect.x + 12, rect.y + 8, rect.width - 24, 30), (BASIC, KIT, OWN), self.open, self.show
        )
        tiles = self._tiles[self.open]
        across, height = (3, 56) if self.open == BASIC.key else (2, 72)
        cells = columns(FRect(rect.x + 12, 0, rect.width - 24, height + CAPTION), across, GAP)
        size = (round((cells[0].width - 4) * ui.scale), round((height - 2) * ui.scale))
        pictures = self.thumbnails.of([(tile.sample, size) for tile in tiles])
        with ui.scrolling(f"shelf {self.open}", FRect(rect.x, rect.y + 44, rect.width, rect.height - 44)) as scroll:
            if not tiles:
                color = theme.RED if self.fault else theme.MUTED
                scroll.y += ui.paragraph(self.fault or EMPTY, rect.x + 12, scroll.y + 6, rect.width - 24, 13, color)
            for heading in dict.fromkeys(tile.heading for tile in tiles):
                if heading:
                    scroll.y += ui.heading(heading, rect.x + 12, scroll.y, rect.width)
                under_it = [pair for pair in zip(tiles, pictures, strict=True) if pair[0].heading == heading]
                for start in range(0, len(under_it), across):
                    for cell, (tile, picture) in zip(cells, under_it[start:], strict=False):
                        self._draw_tile(ui, cell.move(0, scroll.y), tile, picture, canvas)
                    scroll.y += height + CAPTION + GAP

    def _draw_tile(self, ui: Ui, rect: FRect, tile: Tile, picture: Surface | None, canvas: Canvas) -> None:
        if not ui.visible(rect):
            return
        take_up = partial(canvas.use, tile.tool, partial(tile.supply, self._rng))
        is_cut = ui.measure(tile.label, 11) > rect.width - 4
        hovered = ui.hotspot(rect, tile.label, take_up, tile.tip or (tile.label if is_cut else ""))
        is_chosen = canvas.tool == tile.tool
        ui.box(rect, theme.HOVER if hovered or is_chosen else theme.RAISED, 4)
        if picture:
            ui.image(picture, rect.x + 2, rect.y + 2)
        if is_chosen:
            ui.box(rect.inflate(2, 2), None, 5, theme.BLUE)
        ui.text(tile.label, rect.centerx, rect.bottom - CAPTION / 2, 11, align="center", width=rect.width - 4)
        if tile.owned:
            remove = partial(self._remove, tile.label, tile.owned)
            ui.button(FRect(rect.right - 26, rect.y + 4, 22, 22), f"Remove {tile.label}", remove, icon="close", size=11)
