"""What the rule system says of one state, asked for once and not in every frame."""

from game.engine.components import BATTLE, Clock, Health, Snapshot, Unit
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.standings import standing
from game.engine.story.progress import progress
from game.engine.story.showing import tokens
from game.engine.victory import holder
from game.engine.views import Card
from game.engine.world import World

CROWD = 24  # units; with more, the table is drawn more plainly and bots are shown faster


class Facts:
    """`units` and `status` are by unit id, and `gauges` by side. `state` is the whole snapshot."""

    def __init__(self, setup: Setup, state: Snapshot) -> None:
        self.setup = setup
        self.state = state
        self.round: int = state[BATTLE][Clock].round
        self._cards: dict[tuple[str, Health], Card] = {}
        showing = setup.ruleset.showing
        with World(setup, state) as world:
            scoring = world.table.objectives if setup.mission.victory == "objectives" else ()
            self.table = world.table
            self.pieces = showing.piece_health(world)
            self.units = dict(world.each(Unit))
            self.status = {uid: showing.status(world, uid) for uid in self.units}
            self.standing = standing(world)
            self.phase = "" if world.has(BATTLE, Result) else showing.phase(world)
            self.markers = showing.markers(world)
            self.tray = showing.tray(world)
            self.gauges = [showing.gauges(world, side) for side in setup.sides]
            self.objectives = [(objective, holder(world, objective)) for objective in scoring]
        self.goals = progress(setup, state)
        self.tokens = tokens(setup, state)
        self.crowded = len(self.units) > CROWD

    def card(self, uid: str, health: Health) -> Card:
        """A unit's card with this much health, which in the middle of a volley is less than the state's."""
        if (uid, health) not in self._cards:
            state = self.state | {uid: self.state[uid] | {Health: health}}
            with World(self.setup, state) as world:
                self._cards[uid, health] = self.setup.ruleset.showing.named_card(world, uid)
        return self._cards[uid, health]
