"""Taking over a replay: who plays each side from here, and with which dice."""

from functools import partial

from pygame import FRect

from game.bots.players import PERSON
from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.ui import LEADING, Ui
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog, foot_of, select
from game.client.widgets.players import PLAYERS
from game.client.widgets.waiting import go_when_ready
from game.engine.battle import Battle
from game.engine.orders import Reseed
from game.files.lineage import branch_notes
from game.files.records import Journal
from game.files.scenarios import fresh_seed
from game.lab.review.findings import Better
from game.match.notes import seats_in

WORDS = "This moment becomes a new battle, and the original stays as it is. The same dice give the same rolls."
WIDTH = 540
ROW = 42


class Branching(Dialog):
    """`battle` has come as far as that moment. With a `better` order, a person takes the side that would give it."""

    def __init__(self, app: App, battle: Battle, journal: Journal, better: Better | None = None) -> None:
        super().__init__(app)
        self.battle = battle
        self.journal = journal
        self.better = better
        self.follows_advice = True
        self.seats = list(seats_in(journal.notes, len(battle.setup.sides)))
        if better and battle.decision:
            self.seats[battle.decision.side] = PERSON
        elif PERSON not in self.seats:
            self.seats = [PERSON for _ in self.seats]

    def _begin(self, fresh_dice: bool) -> None:
        index = len(self.battle.steps) - 1
        battle = self.battle.at(index)
        if fresh_dice:
            battle.apply(Reseed(seed=fresh_seed()))
        if self.better and self.follows_advice:
            battle.apply(self.better.order)
        notes = branch_notes(self.journal, self.journal.title(battle.setup), index)
        go_when_ready(self.app, partial(to.Play, battle, tuple(self.seats), notes))

    def draw(self, ui: Ui) -> None:
        rows = len(self.seats) + bool(self.better)
        height = len(ui.lines(WORDS, WIDTH - 48)) * 14 * LEADING + rows * ROW + 150
        body = self.frame(ui, "Try it from here" if self.better else "Play from here", WIDTH, height)
        y = body.y + ui.paragraph(WORDS, body.x, body.y, body.width, color=theme.MUTED) + 14
        for side, seat in enumerate(self.seats):
            name = self.battle.setup.lineup.names[side]
            ui.emblem(side, body.x + 8, y + 17)
            ui.text(name, body.x + 24, y + 17, color=theme.SIDE[side], bold=True, width=82)
            box = FRect(body.x + 110, y, body.width - 110, ROW - 8)
            select(self.app, box, f"{name}'s player", PLAYERS, seat, partial(self.seats.__setitem__, side))
            y += ROW
        if self.better:
            flip = partial(setattr, self, "follows_advice", not self.follows_advice)
            row = FRect(body.x, y, body.width, ROW - 8)
            controls.switch(ui, row, "Begin with the better order", self.follows_advice, flip, self.better.words)
        cancel, same, fresh = foot_of(body, 3)
        ui.button(cancel, "Cancel", self.close)
        ui.button(same, "Same dice", self.then(partial(self._begin, fresh_dice=False)))
        ui.button(fresh, "Fresh dice", self.then(partial(self._begin, fresh_dice=True)), "primary")
