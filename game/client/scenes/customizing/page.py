"""What the hangar's pages share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from game.client.app import App
from game.client.widgets import likeness
from game.client.widgets.form import Form
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.engine.views import Sheet
from game.render.miniatures import Miniature


class Page(ABC):
    """`put` gives one key of the design a new value, or None to leave it out."""

    shows_the_model = False
    """Whether the turntable must show the model, even if the design has a standee."""

    def __init__(self, app: App, put: Callable[[str, Any], object]) -> None:
        self.app = app
        self.put = put

    @abstractmethod
    def draw(self, form: Form, ruleset: Ruleset, design: Design) -> None: ...


def unarmed(sheet: Sheet) -> Miniature:
    """A design's model, with no gear to hide its parts."""
    return likeness.of_sheet(sheet._replace(look=sheet.look._replace(gear=()))).modelled
