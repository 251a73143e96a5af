"""The moves that a balancing may make, and building up the best combination of them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from game.lab.mending.beliefs import Combination, Judge
from game.lab.mending.room import Move, Room
from game.lab.mending.suspicions import Suspicion
from game.lab.mending.things import Thing

MOST_PIECES_TRIED = 12
MOST_OBJECTIVES_TRIED = 5
MOST_FOR_A_THING = 12  # moves
MOST_MOVES = 8  # in a combination
PER_MOVE = 0.3  # what a move costs, in the log odds of being fair
PER_INCH = 0.025


def _thinned(moves: list[Move]) -> list[Move]:
    """Those with room come first. Of too many, an even spread from short to long is kept."""
    kept: list[Move] = []
    for some in ([move for move in moves if not move.ousts], [move for move in moves if move.ousts]):
        count = min(len(some), MOST_FOR_A_THING - len(kept))
        kept += [some[number * len(some) // count] for number in range(count)]
    return kept


class Options:
    """A *group* is the least that can be done: one move, or one with a move of the thing that it ousts."""

    def __init__(self, room: Room, suspected: Mapping[Thing, Suspicion]) -> None:
        free = [thing for thing in suspected if not thing.fixed]
        pieces = sorted((it for it in free if it.part == "terrain"), key=lambda thing: -suspected[thing].sway)
        objectives = sorted((it for it in free if it.part != "terrain"), key=lambda it: -abs(room.lean(it.ground)))
        objectives = objectives[:MOST_OBJECTIVES_TRIED]
        moves = [move for it in pieces[:MOST_PIECES_TRIED] + objectives for move in _thinned(room.moves(it, pieces))]
        moves += [move for objective in objectives for move in room.toward_halfway(objective)]
        groups = _groups(room, moves, pieces)
        numbers = {move: number for number, move in enumerate(dict.fromkeys(m for group in groups for m in group))}
        self.moves = list(numbers)
        self.thrift = 1.0  # how much the cost of moves counts
        self.ruled_out: set[Combination] = set()
        self._groups = list(dict.fromkeys(tuple(sorted(numbers[move] for move in group)) for group in groups))
        self._dropped: list[Combination] = []
        self._costs = [PER_MOVE + PER_INCH * move.change.length for move in self.moves]
        self._clash = cache(lambda one, another: room.clash(self.moves[one], self.moves[another]))
        # Moving half of the pieces could turn any table into its own mirror image.
        self._most_pieces = max((sum(thing.part == "terrain" for thing in room.things) - 1) // 2, 1)

    def groups_in(self, combination: Combination) -> list[Combination]:
        return [group for group in self._groups if set(group) <= set(combination)]

    def _without_each_group(self, combination: Combination) -> list[Combination]:
        return [tuple(move for move in combination if move not in group) for group in self.groups_in(combination)]

    def fewer(self, combination: Combination) -> list[Combination]:
        """Those with one group fewer that are still on offer."""
        return [it for it in self._without_each_group(combination) if self._is_allowed(it) and it not in self.ruled_out]

    def drop(self, group: Combination) -> None:
        """Never offer a group again."""
        self._groups.remove(group)
        self._dropped.append(group)

    def best(self, judge: Judge, starts: Iterable[Combination], beam: int) -> list[Combination]:
        """Combinations by what `judge` makes of them less their cost, the best first.

        The `beam` best so far are improved on, a group at a time.
        """
        worth: dict[Combination, float] = {}
        grown: set[Combination] = set()
        fresh = {(), *starts}
        for _ in range(MOST_MOVES + 1):
            if allowed := sorted(filter(self._is_allowed, fresh - worth.keys())):
                for combination, merit in zip(allowed, judge(allowed).tolist(), strict=True):
                    worth[combination] = merit - self.thrift * sum(self._costs[move] for move in combination)
            ranked = sorted(worth, key=worth.__getitem__, reverse=True)
            fresh = {near for leader in set(ranked[:beam]) - grown for near in self._near(leader)}
            grown.update(ranked[:beam])
        return [combination for combination in ranked if combination not in self.ruled_out]

    def _near(self, combination: Combination) -> Iterator[Combination]:
        """With one group fewer, or with one more in place of any moves that it clashes with."""
        yield from self._without_each_group(combination)
        for group in self._groups:
            kept = [move for move in combination if not any(self._clash(added, move) for added in group)]
            yield tuple(sorted([*group, *kept]))

    def _is_allowed(self, combination: Combination) -> bool:
        moves = [self.moves[move] for move in combination]
        return (
            len(moves) <= MOST_MOVES
            and sum(move.thing.part == "terrain" for move in moves) <= self._most_pieces
            and all(any(other.thing is move.ousts for other in moves) for move in moves if move.ousts)
            and not any(set(group) <= set(combination) for group in self._dropped)
        )


def _groups(room: Room, moves: list[Move], pieces: list[Thing]) -> list[tuple[Move, ...]]:
    """An ousted thing makes the shortest move that gets it out of the way, which may be into the place left free."""
    ways_out = cache(lambda thing: sorted(room.moves(thing, pieces), key=lambda move: move.change.length))
    groups: list[tuple[Move, ...]] = []
    for move in moves:
        if move.ousts is None:
            groups.append((move,))
            continue
        possible = (way for way in ways_out(move.ousts) if way.ousts is None or way.ousts is move.thing)
        if way_out := next((way for way in possible if not room.clash(move, way)), None):
            groups.append((move, way_out))
    return groups
