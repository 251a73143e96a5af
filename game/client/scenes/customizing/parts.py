"""Choosing a miniature's body, head and pack."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from game.client.app import App
from game.client.scenes.customizing.gallery import USUAL, Gallery
from game.client.scenes.customizing.page import Page, unarmed
from game.client.widgets.form import Form
from game.engine.livery import HEADS, PACKS
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.render.miniatures import kit
from game.render.miniatures.portraits import head_shot, whole_figure

FROM_BEHIND = 125.0  # the facing that shows a pack


@lru_cache(8)
def _open_to(ruleset: Ruleset, design: Design, builds: tuple[str, ...]) -> list[str]:
    """The builds that the rules let a design have: a tank stays a tank."""
    sheet = ruleset.designing.sheet
    return [build for build in builds if sheet(design.model_copy(update={"build": build})).look.build == build]


class PartsPage(Page):
    """The hangar sets `builds` to those that the rule system uses."""

    shows_the_model = True

    def __init__(self, app: App, put: Callable[[str, Any], object]) -> None:
        super().__init__(app, put)
        self.builds: tuple[str, ...] = ()
        self._bodies = Gallery(app.jobs, "Body", whole_figure)
        self._heads = Gallery(app.jobs, "Head", head_shot, "Its own")
        self._packs = Gallery(app.jobs, "Pack", partial(whole_figure, facing=FROM_BEHIND), "Its own")

    def draw(self, form: Form, ruleset: Ruleset, design: Design) -> None:
        model = unarmed(ruleset.designing.sheet(design))
        plain = model.restyled(head="", pack="")
        builds = _open_to(ruleset, design.anonymous(), self.builds)
        bodies = {build: plain._replace(look=plain.look._replace(build=build)) for build in builds}
        self._bodies.draw(form, bodies, model.look.build, partial(self.put, "build"))
        if not kit.takes_parts(model.look.build):
            form.note("Only a suit can have another head or pack.")
            return
        for key, gallery, parts in (("head", self._heads, HEADS), ("pack", self._packs, PACKS)):
            fitted = {part: plain.restyled(**{key: part}) for part in (USUAL, *parts)}
            gallery.draw(form, fitted, getattr(design, key) or USUAL, partial(self._fit, key))

    def _fit(self, key: str, part: str) -> None:
        self.put(key, part or None)
