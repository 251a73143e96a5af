"""Beginning a war: its name, its players and its length."""

from collections.abc import Callable
from functools import partial

from game.bots.players import PERSON
from game.client import theme
from game.client.app import App
from game.client.ui import Ui, columns
from game.client.widgets import controls, dialogs
from game.client.widgets.form import Form
from game.client.widgets.players import PLAYERS
from game.client.widgets.waiting import wait_for_save
from game.engine.options import Choice
from game.engine.ruleset import Ruleset
from game.engine.war.theater import LONGEST_WAR, Theater
from game.engine.war.turns import Entrant, entry_fault
from game.files import wars
from game.files.campaigns import Campaign
from game.lab.contracts import BOT


class Founding(dialogs.Dialog):
    """`begun` is given the new campaign once it is saved."""

    def __init__(self, app: App, ruleset: Ruleset, theater: Theater, begun: Callable[[Campaign], object]) -> None:
        super().__init__(app)
        self.ruleset = ruleset
        self.theater = theater
        self.begun = begun
        self.name = theater.name
        self.rounds = theater.rounds
        self.counts = sorted({len(start) for start in theater.starts})
        self.count = self.counts[0]
        self.names = list(theater.players)
        self.seats = [PERSON] + [BOT] * (len(self.names) - 1)

    @property
    def entrants(self) -> list[Entrant]:
        bots = [None if seat == PERSON else seat for seat in self.seats]
        return list(zip(self.names, bots, strict=True))[: self.count]

    def _set_count(self, key: str) -> None:
        self.count = int(key)

    def _begin(self) -> None:
        def saved(campaign: Campaign) -> None:
            self.close()
            self.begun(campaign)

        wait_for_save(self.app, partial(wars.create, self.name, self.ruleset, self.entrants, self.rounds), saved)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, f"A war under {self.ruleset.rules.name}", 600, 450)
        form = Form(self.app, body.x, body.y, body.width, 96)
        form.note(self.theater.about)
        dialogs.field(self.app, form.row("Name"), "Name the campaign", self.name, partial(setattr, self, "name"))
        words = f"{self.rounds}, so up to {self.rounds * self.count} battles"
        set_rounds = partial(setattr, self, "rounds")
        controls.stepper(ui, form.row("Rounds"), "Rounds", self.rounds, 1, LONGEST_WAR, set_rounds, words)
        counts = [Choice(str(count), f"{count} players") for count in self.counts]
        controls.segments(
            ui, form.row("Players"), counts, str(self.count), lambda key: setattr(self, "count", int(key))
        )
        form.y += 8
        for seat in range(self.count):
            label = f"Player {seat + 1}"
            row = form.row(label)
            ui.emblem(seat, row.x - 16, row.centery, 16)
            name, player = columns(row, 2, 8)
            dialogs.field(self.app, name, f"{label}'s name", self.names[seat], partial(self.names.__setitem__, seat))
            dialogs.select(self.app, player, label, PLAYERS, self.seats[seat], partial(self.seats.__setitem__, seat))
        fault = entry_fault(self.theater, self.entrants, self.rounds)
        form.note(fault, theme.RED)
        cancel, begin = dialogs.foot_of(body, 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(begin, "Begin the war", None if fault else self._begin, "primary")
