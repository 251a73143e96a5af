"""Naming a design's pilot and weapons."""

from functools import partial

from game.client.scenes.customizing.page import Page
from game.client.widgets.dialogs import field
from game.client.widgets.form import Form
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design

HINT = "Leave it empty for none."


class NamesPage(Page):
    def draw(self, form: Form, ruleset: Ruleset, design: Design) -> None:
        form.heading("Pilot")
        field(self.app, form.row("Called"), "Pilot's name", design.pilot_name, partial(self.put, "pilot-name"), HINT)
        form.note("It is on the unit's card, on screen and in print.")
        carried = ruleset.designing.sheet(design.anonymous()).card.weapons
        weapons = {line.key: line.label for line in carried if line.key in ruleset.rules.weapon_keys}
        if not weapons:
            return
        form.heading("Weapons")
        names = dict(design.weapon_names)
        for key, label in weapons.items():
            rename = partial(self._rename, names, key)
            field(self.app, form.row(label), f"{label}'s name", names.get(key, ""), rename, HINT)
        form.note("A weapon goes by its name on cards and buttons, and in the log. Its card still says what it is.")

    def _rename(self, names: dict[str, str], key: str, name: str) -> None:
        self.put("weapon-names", names | {key: name})
