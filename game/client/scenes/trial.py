"""Trying a design against any roster unit, for exact odds each way."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.ui import columns
from game.client.widgets import controls
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.engine.views import Odds, percent
from game.files.catalog import roster
from game.lab.odds import odds
from game.schema import InputError

MOST_SHOTS = 12
ROW = 21
COLUMN_INSETS = (136, 66, 0)  # from the right, of the chance to hit, the chance to destroy and the damage


class Exchange(NamedTuple):
    """One unit's attacks on another, in the situations that are `given`."""

    attacker: Design
    target: Design
    shots: int
    given: frozenset[str]


ByWeapon = dict[str, Odds]
"""By the weapon's key. One that cannot make such an attack is left out."""


def _work_out(ruleset: Ruleset, exchange: Exchange, progress: Progress) -> ByWeapon:
    found = {}
    for key, *_ in ruleset.designing.sheet(exchange.attacker).card.weapons:
        progress()
        try:
            found[key] = odds(ruleset, exchange.attacker, exchange.target, key, exchange.shots, exchange.given)
        except InputError:
            continue
    return found


class Trial:
    """The part of the hangar's panel that chooses a rival and shows the odds."""

    def __init__(self, app: App, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.roster = roster(ruleset)
        self.choices = [
            Choice(key, design.name, ruleset.designing.sheet(design).card.points) for key, design in self.roster.items()
        ]
        self.rival = next(iter(self.roster))
        self.shots = 1
        self.given: frozenset[str] = frozenset()
        self.attacks: Latest[ByWeapon] = Latest(app.jobs)
        self.replies: Latest[ByWeapon] = Latest(app.jobs)

    def _toggle(self, situation: str) -> None:
        self.given ^= {situation}

    def draw(self, form: Form, design: Design) -> None:
        form.heading("Try it")
        form.select("Against", self.choices, self.rival, partial(setattr, self, "rival"))
        self.draw_conditions(form)
        rival = self.roster[self.rival]
        self.draw_odds(form, "Its attacks", 0, design, rival)
        self.draw_odds(form, "In return", 1, rival, design)
        shown = [*(self.attacks.value or {}).values(), *(self.replies.value or {}).values()]
        if any(chances.caveat for chances in shown):
            form.y += 6
            form.note("* At best play. Point at it for the bare roll.")

    def draw_conditions(self, form: Form) -> None:
        ui = form.ui
        row = form.row("Attacks")
        controls.stepper(ui, row, "Attacks", self.shots, 1, MOST_SHOTS, partial(setattr, self, "shots"))
        situations = self.ruleset.designing.situations
        for start in range(0, len(situations), 3):
            for cell, key in zip(columns(form.row(), 3, 4), situations[start:], strict=False):
                label = key.replace("-", " ").title()
                ui.button(cell, label, partial(self._toggle, key), chosen=key in self.given, size=12)

    def draw_odds(
        self, form: Form, title: str, way: int, attacker: Design, target: Design, roomy: bool = False
    ) -> None:
        """The odds of each weapon, as `attacks` if `way` is 0 and as `replies` if it is 1.

        Where it is `roomy`, the bare roll is written under each. Otherwise it is a tip.
        """
        latest = (self.attacks, self.replies)[way]
        exchange = Exchange(attacker.anonymous(), target.anonymous(), self.shots, self.given)
        found = latest.exactly(exchange, partial(_work_out, self.ruleset, exchange))
        verb = next((each.verb for each in (latest.value or {}).values()), "destroy")
        form.y += 8
        _draw_row(form, title.upper(), ("HIT", verb.upper(), "DAMAGE"), 10.5, theme.MUTED)
        for key, label, *_ in self.ruleset.designing.sheet(attacker).card.weapons:
            if found is None:
                cells = ("…", "…", "…")
            elif chances := found.get(key):
                cells = (percent(chances.hit), percent(chances.destroy), chances.mean_words)
            else:
                cells = ("–", "–", "–")
            caveat = found[key].caveat if found and key in found else ""
            if caveat and not roomy:
                form.ui.hotspot(FRect(form.x, form.y, form.width, ROW), f"{title}: {label}", tip=caveat)
                label += " *"
            _draw_row(form, label, cells, 13, theme.TEXT)
            if roomy:
                form.note(caveat)


def _draw_row(form: Form, label: str, cells: Sequence[str], size: float, color: theme.Color) -> None:
    form.ui.text(label, form.x, form.y + 10, size, color, width=form.width - 180)
    for text, inset in zip(cells, COLUMN_INSETS, strict=True):
        form.ui.text(text, form.x + form.width - inset, form.y + 10, size, color, align="right")
    form.y += ROW
