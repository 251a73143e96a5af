"""The menu of a battle in play, and the dialogs that it opens."""

from functools import partial
from pathlib import Path

from game.client import destinations as to
from game.client.app import App
from game.client.battle.prompts import ANSWERS, standing_choices
from game.client.battle.sender import Sender
from game.client.ui import Action
from game.client.widgets import dialogs
from game.client.widgets.files import FilePicker
from game.client.widgets.seating import SeatingDialog
from game.client.widgets.waiting import wait_for_save
from game.engine.options import label_of
from game.engine.standing_orders import Answer
from game.match.match import Match
from game.match.notes import LESSON


def save_elsewhere(app: App, match: Match) -> None:
    def report(saved: Path | None) -> None:
        if saved:
            app.say(f"Saved, and from now on kept in {saved}")
        else:
            app.say(f"Not saved: {match.journal.error}", alarm=True)

    def save(folder: Path) -> None:
        wait_for_save(app, partial(match.journal.save_in, folder, match.battle.setup.name), report)

    app.open(FilePicker(app, "Save this battle in", save))


def warn_unsaved(app: App, match: Match, leave: Action) -> None:
    answers = (
        dialogs.Answer("Stay", None),
        dialogs.Answer("Save elsewhere", partial(save_elsewhere, app, match), "primary"),
        dialogs.Answer("Leave and lose it", leave, "danger"),
    )
    app.open(dialogs.Question(app, "Not saved", f"This battle could not be saved: {match.journal.error}.", *answers))


def _change_standing_order(app: App, match: Match, side: int, name: str) -> None:
    choices = standing_choices(match.battle.ruleset.showing, name)
    items = [
        (choice.label, "", partial(match.set_standing_order, side, name, Answer(choice.key))) for choice in choices
    ]
    dialogs.menu(app, items, [label_of(ANSWERS, match.standing.answer(side, name))])


def _list_standing_orders(app: App, match: Match) -> None:
    sides = match.lineup.names
    items = [
        (f"{sides[side]}: {name}", label_of(ANSWERS, answer), partial(_change_standing_order, app, match, side, name))
        for (side, name), answer in match.standing.answers.items()
    ]
    if items:
        dialogs.menu(app, items)
    else:
        app.say("No standing orders yet. Set one at the foot of a defender's prompt.")


def _change_players(app: App, match: Match) -> None:
    app.open(SeatingDialog(app, match.battle.setup, match.seating, match.reseat))


def main(app: App, match: Match, report: Action, leave: Action) -> None:
    items: list[tuple[str, str, Action]] = [
        ("Watch the battle so far", "", partial(app.go, to.Replay(match.battle, match.journal))),
        ("Battle report", "", report),
        ("Standing orders", "", partial(_list_standing_orders, app, match)),
        ("Save elsewhere", "", partial(save_elsewhere, app, match)),
        ("Settings", "", partial(app.go, to.Settings())),
    ]
    if match.local and match.battle.decision and LESSON not in match.journal.notes:
        items.insert(2, ("Players", "names, or a bot in a seat", partial(_change_players, app, match)))
    if match.people_in_play and match.battle.decision:
        items.append(("Concede", "", Sender(app, match).concede))
    items.append(("Leave the battle", "" if match.journal.error else "it is saved", leave))
    dialogs.menu(app, items)
