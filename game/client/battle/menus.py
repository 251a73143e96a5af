"""The menu of a battle in play, and the dialogs that it opens."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.bots.players import PERSON
from game.client import theme
from game.client.battle.prompts import STANDING
from game.client.battle.replay import ReplayScreen
from game.client.scenes.preferences import Preferences
from game.client.widgets import dialogs
from game.client.widgets.files import FilePicker
from game.client.widgets.ui import Action, Ui
from game.engine.components import SIDES
from game.engine.orders import Order

if TYPE_CHECKING:
    from game.client.battle.play import PlayScreen


def save_elsewhere(screen: "PlayScreen") -> None:
    def save(folder: Path) -> None:
        if saved := screen.journal.save_in(folder, screen.setup.name):
            screen.app.say(f"Saved, and from now on kept in {saved}")
        else:
            screen.app.say(f"Not saved: {screen.journal.error}", alarm=True)

    screen.app.open(FilePicker(screen.app, "Save this battle in", save))


def warn_unsaved(screen: "PlayScreen", leave: Action) -> None:
    answers: list[dialogs.Answer] = [
        ("Stay", None, "plain"),
        ("Save elsewhere", partial(save_elsewhere, screen), "primary"),
        ("Leave and lose it", leave, "danger"),
    ]
    text = f"This battle could not be saved: {screen.journal.error}."
    screen.app.open(dialogs.Question(screen.app, "Not saved", text, *answers))


def unsaved_banner(ui: Ui, screen: "PlayScreen") -> None:
    rect = FRect(screen.area.centerx - 290, screen.area.y + 50, 580, 46)
    ui.box(rect, theme.INK, 9, theme.RED)
    ui.text(f"Not saved: {screen.journal.error}", rect.x + 16, rect.centery, color=theme.RED, width=410)
    ui.button(
        FRect(rect.right - 146, rect.y + 7, 138, 32), "Save elsewhere", partial(save_elsewhere, screen), "primary"
    )


def _concede(screen: "PlayScreen") -> None:
    decision, people = screen.battle.decision, [side for side in (0, 1) if screen.seats[side] == PERSON]
    if decision and people:
        name = SIDES[decision.side if decision.side in people else people[0]]
        concede = partial(screen.give, Order("concede", choice=name.lower()))
        dialogs.confirm(
            screen.app, f"{name} concedes?", "The battle ends, and the other side wins.", "Concede", concede
        )


def _standing_orders(screen: "PlayScreen") -> None:
    labels = {choice.key: choice.label for choice in STANDING}

    def edit(key: str) -> None:
        modes = [(label, "", partial(screen.set_standing, key, mode)) for mode, label in labels.items()]
        dialogs.menu(screen.app, modes, [labels.get(screen.standing[key], "")])

    if screen.standing:
        orders = [(key, labels.get(mode, ""), partial(edit, key)) for key, mode in screen.standing.items()]
        dialogs.menu(screen.app, orders)
    else:
        screen.app.say("No standing orders yet. Set one at the foot of a defender's prompt.")


def main(screen: "PlayScreen") -> None:
    app = screen.app
    items: list[tuple[str, str, Action]] = [
        ("Watch the battle so far", "", lambda: app.open(ReplayScreen(app, screen.battle, screen.journal))),
        ("Battle report", "", screen.debrief),
        ("Standing orders", "", partial(_standing_orders, screen)),
        ("Save elsewhere", "", partial(save_elsewhere, screen)),
        ("Settings", "", lambda: app.open(Preferences(app))),
        ("Concede", "", partial(_concede, screen)),
        ("Leave the battle", "it is saved" * (not screen.journal.error), partial(screen.leaving, screen.close)),
    ]
    dialogs.menu(app, items)
