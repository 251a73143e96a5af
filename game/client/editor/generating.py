"""Generating a map in the editor, or rearranging its pieces."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.client import theme
from game.client.editor.draft import unsourced
from game.client.view.table_view import picture
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog, select
from game.client.widgets.files import FilePicker
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui, columns
from game.engine.orders import Choice
from game.files.catalog import SUFFIXES
from game.files.collection import Collection
from game.files.document import load
from game.lab import generator
from game.lab.stamps import Stamp
from game.table import shapes
from game.table.table import Table

if TYPE_CHECKING:
    from game.client.editor.screen import Editor

DENSITIES = (Choice("0.6", "Sparse"), Choice("1", "Ordinary"), Choice("1.5", "Dense"))


class Generating(Dialog):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app)
        self.editor, self.draft = editor, editor.canvas.draft
        self.style, self.density, self.symmetric, self.seed = "city", "1", True, 1
        self.owned: list[Stamp] = []
        self.layout, self.fault = self.draft.layout, ""
        self.image: Surface | None = None
        self.set("seed", 1)

    def set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.image = None
        self.fault = self.app.attempt(self._make)

    def _make(self) -> None:
        now, rules = self.draft.layout, self.draft.rules
        if self.style == "these":
            groups = shapes.stacks(now.terrain, lambda piece: rules.kinds[piece.kind].solid)
            stamps = [[now.terrain[index] for index in group] for group in groups]
            loose = [stamp for stamp in stamps if not rules.kinds[stamp[0].kind].road]
            roads = tuple(piece for stamp in stamps if stamp not in loose for piece in stamp)
            self.layout = generator.arrange(
                rules, loose, self.seed, self.symmetric, base=now.model_copy(update={"terrain": roads})
            )
        elif self.style == "owned":
            self.layout = generator.arrange(rules, self.owned, self.seed, self.symmetric, now.size)
        else:
            self.layout = generator.generate(
                rules, self.style, self.seed, float(self.density), self.symmetric, now.size
            )

    def _pick(self, style: str) -> None:
        def read(path: Path) -> None:
            self.owned = generator.stamps_of(load(path).read(Collection, self.draft.rules))
            self.set("style", style)

        if style == "owned":
            self.app.open(FilePicker(self.app, "A list of pieces", read, SUFFIXES))
        else:
            self.set("style", style)

    def _accept(self) -> None:
        self.draft.source = None  # saving makes a new map, and leaves the one that was open as it is
        self.draft.commit(unsourced(self.layout))

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Generate a layout", 900, 470)
        form, frame = Form(self.app, body.x, body.y, 330), FRect(body.x + 350, body.y, body.width - 350, body.height)
        styles = [Choice(key, key.capitalize()) for key in generator.STYLES]
        styles += [
            Choice("these", "The pieces on the table", "rearranged"),
            Choice("owned", "A club's pieces", "from a file"),
        ]
        select(self.app, form.row("From"), "From", styles, self.style, self._pick)
        if self.style in generator.STYLES:
            controls.segments(ui, form.row("Density"), DENSITIES, self.density, partial(self.set, "density"), 12)
        controls.stepper(ui, form.row("Seed"), "Seed", self.seed, 0, 99_999, partial(self.set, "seed"))
        controls.switch(
            ui,
            form.row(),
            "The same when turned half round",
            self.symmetric,
            partial(self.set, "symmetric", not self.symmetric),
        )
        form.note(
            self.fault or "It becomes a new map. Undo brings back what is on the table.",
            theme.RED if self.fault else theme.MUTED,
        )
        if not self.image or self.image.size != ui.pixels(frame).size:
            self.image = picture(Table(self.layout, self.draft.rules), ui.pixels(frame).size)
        ui.image(self.image, frame.x, frame.y)
        cancel, accept = columns(FRect(body.x, body.bottom - 40, 330, 40), 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Use it", None if self.fault else self.then(self._accept), "primary")
