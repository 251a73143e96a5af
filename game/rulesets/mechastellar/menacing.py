"""Which activations could fall on a suit before its next, and what cannot be foreseen."""

from collections.abc import Iterator, Sequence

from game.engine.components import BATTLE, Clock, Fixed, Unit, Withdrawn
from game.engine.menacing import Blow, EnemyTurn, Menace, Menacing, rounds_remain
from game.engine.peril import Hazard
from game.engine.story import arrivals
from game.engine.world import World
from game.rulesets.mechastellar import hop, side_turns, turn_order
from game.rulesets.mechastellar.breaking.toughness import health_of_pieces
from game.rulesets.mechastellar.components import Acted, Activation, Suit, Waiting
from game.rulesets.mechastellar.engagement import engaged
from game.rulesets.mechastellar.indirect_fire import spotted
from game.rulesets.mechastellar.playing import SuitPlaying
from game.rulesets.mechastellar.suit_turn import SuitTurn
from game.table.figure import Figure, distance


def _has_acted(world: World, uid: str) -> bool:
    return world.get(uid, Acted).round == world.get(BATTLE, Clock).round


def _waits_for_the_next_round(world: World, uid: str) -> bool:
    return _has_acted(world, uid) and rounds_remain(world)


def _openers(world: World, uid: str, menaces: Sequence[Menace]) -> list[Menace]:
    """The worst of each enemy team: one, and one more for each turn that an ally takes before the unit's side can."""
    side = world.side(uid)
    own = len(world.figures(side))
    waits = sum(max(len(world.figures(ally)) - own + (ally < side), 0) for ally in world.lineup.friends(side))
    found = []
    for team in world.lineup.members:
        found += [menace for menace in menaces if world.side(menace.unit) in team][: 1 + waits]
    return found


class SuitMenacing(Menacing):
    assumes = "if every enemy that has yet to act attacks it with one weapon, and then the worst opens the next round"
    playing: SuitPlaying

    def turns(self, world: World, uid: str, target: str) -> list[EnemyTurn]:
        return [*self._activations(world, uid, target)]

    def _activations(self, world: World, uid: str, target: str) -> list[SuitTurn]:
        if world.has(uid, Fixed):
            return []
        found = []
        activation = world.maybe(BATTLE, Activation)
        if activation and activation.unit == uid:
            found.append(SuitTurn(self.playing, world, uid, target, later=False))
        later = _has_acted(world, uid)
        if not later or rounds_remain(world):
            with world.what_if() as then:
                if activation:
                    hop.land(then)
                turn_order.begin_activation(then, uid)
                found.append(SuitTurn(self.playing, then, uid, target, later))
        return found

    def side_turns(self, world: World, uid: str, victim: str) -> list[EnemyTurn]:
        rules = self.playing.rules
        neighbors = side_turns.neighbors(world, rules, uid, victim)
        if not (neighbors or engaged(world, rules, uid)):
            return []
        found: list[EnemyTurn] = []
        for turn in self._activations(world, uid, victim):
            with World(world.setup, turn.state) as then:
                found += [side_turns.BlastTurn(turn, then, neighbor) for neighbor in neighbors]
                found += side_turns.freed(turn, then)
        return found

    def hazards(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Hazard]:
        found = arrivals.hazards(world, uid, world.get(BATTLE, Clock).round + _waits_for_the_next_round(world, uid))
        if names := ", ".join(self._ambushers(world, uid)):
            about = f"{names} may come out of ambush before it acts again, anywhere beyond Sensors."
            found.append(Hazard("an ambush", about, counted=False))
        if names := ", ".join(self._awaiting_a_spotter(world, uid)):
            about = f"No enemy sees it yet. Once one does, {names} may be able to fire on it indirectly."
            found.append(Hazard("indirect fire", about, counted=False))
        if health_of_pieces(world, self.playing.rules):
            about = "An enemy may break a piece, to bring it down or to open a line of fire."
            found.append(Hazard("breaking terrain", about, counted=False))
        if names := ", ".join(self._shot_at_beside(world, uid)):
            about = f"A third side may fire at {names}, and a shot into a melee can stray."
            found.append(Hazard("a stray shot", about, counted=False))
        return found

    def _shot_at_beside(self, world: World, uid: str) -> Iterator[str]:
        """Its melee partners, if some enemy of both is on the table."""
        enemies = world.enemies(world.side(uid))
        if len(world.lineup.members) > 2:
            for partner in engaged(world, self.playing.rules, uid):
                if any(world.hostile(key, partner) for key, _ in enemies):
                    yield world.get(partner, Unit).name

    def _ambushers(self, world: World, uid: str) -> Iterator[str]:
        rules = self.playing.rules
        next_round = world.get(BATTLE, Clock).round + 1
        opens_the_next = _waits_for_the_next_round(world, uid) and next_round >= rules.ambush.first_round
        for key, _ in world.each(Waiting):
            side = world.side(key)
            due = opens_the_next or key in turn_order.may_arrive(world, rules, side)
            if due and not world.has(key, Withdrawn) and side in world.rivals(world.side(uid)):
                yield world.get(key, Unit).name

    def _awaiting_a_spotter(self, world: World, uid: str) -> Iterator[str]:
        """Indirect fire is listed only while the unit is seen, but a friend might move to see it."""
        rules = self.playing.rules
        mark = world.get(uid, Figure)
        for key, figure in world.enemies(world.side(uid)):
            lobs = any("indirect" in rules.weapons[weapon].traits for weapon in world.get(key, Suit).weapons)
            near = lobs and distance(figure, mark) <= side_turns.longest_reach(world, rules, key)
            if near and len(world.friends(world.side(key))) > 1 and not spotted(world, world.side(key), mark):
                yield world.get(key, Unit).name

    def strikers(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Blow]:
        """Teams take turns, so a unit that is picked first in the next round meets few activations before it."""
        striking = [menace for menace in menaces if not menace.later]
        if _waits_for_the_next_round(world, uid):
            striking += _openers(world, uid, menaces)
        return super().strikers(world, uid, striking)
