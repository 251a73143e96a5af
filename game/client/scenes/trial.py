"""Trying a design against any roster unit, for exact odds each way."""

from functools import lru_cache, partial

from game.client import theme
from game.client.app import App
from game.client.widgets import controls
from game.client.widgets.dialogs import select
from game.client.widgets.form import Form
from game.client.widgets.ui import columns
from game.engine.orders import Choice
from game.engine.ruleset import Ruleset
from game.engine.setup import Design
from game.engine.views import Odds, percent
from game.files.catalog import roster
from game.lab.odds import odds
from game.schema import InputError


@lru_cache(200)
def _odds(
    ruleset: Ruleset, attacker: Design, target: Design, weapon: str, shots: int, given: frozenset[str]
) -> Odds | None:
    try:
        return odds(ruleset, attacker, target, weapon, shots, given)
    except InputError:
        return None


def _cells(found: Odds | None) -> tuple[str, ...]:
    return (percent(found.hit), percent(found.destroy), found.mean_words) if found else ("–",) * 3


class Trial:
    def __init__(self, app: App, ruleset: Ruleset) -> None:
        self.app, self.ruleset, self.roster = app, ruleset, roster(ruleset)
        self.choices = [
            Choice(key, design.name, ruleset.sheet(design).card.points) for key, design in self.roster.items()
        ]
        self.rival, self.shots, self.given = next(iter(self.roster)), 1, set[str]()

    def draw(self, form: Form, design: Design) -> None:
        ui, rival, situations = form.ui, self.roster[self.rival], self.ruleset.situations
        form.heading("Try it")
        select(self.app, form.row("Against"), "Against", self.choices, self.rival, partial(setattr, self, "rival"))
        controls.stepper(ui, form.row("Attacks"), "Attacks", self.shots, 1, 12, partial(setattr, self, "shots"))
        for start in range(0, len(situations), 3):
            for cell, key in zip(columns(form.row(), 3, 4), situations[start : start + 3], strict=False):
                flip = partial(self.given.symmetric_difference_update, {key})
                ui.button(cell, key.replace("-", " ").title(), flip, chosen=key in self.given, size=12)
        for title, attacker, target in (("Its attacks", design, rival), ("In return", rival, design)):
            weapons, given = self.ruleset.sheet(attacker).card.weapons, frozenset(self.given)
            found = {label: _odds(self.ruleset, attacker, target, key, self.shots, given) for key, label, _ in weapons}
            verb = next((each.verb for each in found.values() if each), "destroy")
            rows: list[tuple[str, ...]] = [(title.upper(), "HIT", verb.upper(), "DAMAGE")]
            rows += [(label, *_cells(each)) for label, each in found.items()]
            form.y += 8
            for index, (label, *cells) in enumerate(rows):
                size, color = (13, theme.TEXT) if index else (10.5, theme.MUTED)
                ui.text(label, form.x, form.y + 10, size, color, width=form.width - 180)
                for cell_text, inset in zip(cells, (136, 66, 0), strict=True):
                    ui.text(cell_text, form.x + form.width - inset, form.y + 10, size, color, align="right")
                form.y += 21
