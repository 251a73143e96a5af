"""The moves that a balancing may make, and building up the best combination of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, zip_longest

from game.lab.mending.high_ground import HighGround, edge
from game.lab.mending.room import MOST_OUSTED, Combination, Move, Room
from game.lab.mending.suspicions import Suspicion
from game.lab.mending.things import Thing
from game.table.arrays import Floats

Group = tuple[Move, ...]
Judge = Callable[[Sequence[Combination], Combination | None], Floats]
"""Gives the merit of some combinations. It may be rough if it is told of one that they are all near."""

MOST_PIECES_TRIED = 14
MOST_OBJECTIVES_TRIED = 5
MOST_FOR_A_THING = 12  # moves
MOST_PERCHES_TUNED = 4
FINE_SPREAD = 0.12
NOTCH = 0.07  # of the edge in high ground, which is about a point of win rate
MOST_MOVES = 8  # in a combination
SHORTLIST = 16  # of a combination's neighbors, which are judged with care
PER_MOVE = 0.3  # what a move costs, in the log odds of being fair
PER_INCH = 0.025


def _thinned(moves: list[Move]) -> list[Move]:
    """Those with room come first. Of too many, an even spread from short to long is kept."""
    kept: list[Move] = []
    for some in ([move for move in moves if not move.ousts], [move for move in moves if move.ousts]):
        count = min(len(some), MOST_FOR_A_THING - len(kept))
        kept += [some[number * len(some) // count] for number in range(count)]
    return kept


def _tuning(perch: Thing, room: Room, high_ground: HighGround) -> list[Group]:
    """The least that brings the edge to each notch. One perch can decide a table, so it may shoulder others aside."""
    by_notch: dict[int, Group] = {}
    for move in room.moves(perch, MOST_OUSTED, FINE_SPREAD):
        notch = round(edge(high_ground.commands([move.change])).item() / NOTCH)
        if notch not in by_notch and (group := room.making_way(move)):
            by_notch[notch] = group
    return list(by_notch.values())


def _likeliest_first(pieces: Mapping[Thing, Suspicion]) -> list[Thing]:
    """In turn: the most commanding high ground, the largest that could become so, and whatever else seems to matter."""
    commanding = sorted((it for it in pieces if pieces[it].edge), key=lambda piece: -abs(pieces[piece].edge))
    high = sorted((it for it in pieces if pieces[it].perch), key=lambda piece: -pieces[piece].perch)
    swaying = sorted(pieces, key=lambda piece: -pieces[piece].sway)
    in_turn = chain.from_iterable(zip_longest(commanding, high, swaying))
    return list(dict.fromkeys(piece for piece in in_turn if piece))


class Options:
    """A *group* is the least that can be done: one move, with moves of whatever it ousts."""

    def __init__(self, room: Room, suspected: Mapping[Thing, Suspicion], high_ground: HighGround) -> None:
        free = [thing for thing in suspected if not thing.fixed]
        pieces = _likeliest_first({thing: suspected[thing] for thing in free if thing.part == "terrain"})
        objectives = sorted((it for it in free if it.part != "terrain"), key=lambda it: -abs(room.lean(it.ground)))
        objectives = objectives[:MOST_OBJECTIVES_TRIED]
        moves = [move for it in pieces[:MOST_PIECES_TRIED] + objectives for move in _thinned(room.moves(it, 1))]
        moves += [move for objective in objectives for move in room.toward_halfway(objective)]
        groups = [group for group in map(room.making_way, moves) if group]
        perches = [piece for piece in pieces if suspected[piece].perch][:MOST_PERCHES_TUNED]
        groups += [group for perch in perches for group in _tuning(perch, room, high_ground)]
        numbers = {move: number for number, move in enumerate(dict.fromkeys(m for group in groups for m in group))}
        self.moves = list(numbers)
        self.thrift = 1.0  # how much the cost of moves counts
        self.ruled_out: set[Combination] = set()
        self._groups = list(dict.fromkeys(tuple(sorted(numbers[move] for move in group)) for group in groups))
        self._dropped: list[Combination] = []
        self._costs = [PER_MOVE + PER_INCH * move.change.length for move in self.moves]
        self._clash = cache(lambda one, another: room.clash(self.moves[one], self.moves[another]))
        # Moving half of the pieces could turn any table into its own mirror image.
        self._most_pieces = max((len(room.pieces) - 1) // 2, 1)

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
        worth = self._worth(judge, {(), *starts}, None)
        grown: set[Combination] = set()
        for _ in range(MOST_MOVES):
            leaders = [leader for leader in _ranked(worth)[:beam] if leader not in grown]
            grown.update(leaders)
            for leader in leaders:
                rough = self._worth(judge, set(self._near(leader)) - worth.keys(), leader)
                worth |= self._worth(judge, _ranked(rough)[:SHORTLIST], None)
        return [combination for combination in _ranked(worth) if combination not in self.ruled_out]

    def _worth(self, judge: Judge, some: Iterable[Combination], near: Combination | None) -> dict[Combination, float]:
        """Of those that are allowed."""
        allowed = sorted(filter(self._is_allowed, some))
        merits = judge(allowed, near).tolist() if allowed else []
        costs = (sum(self._costs[move] for move in combination) for combination in allowed)
        return {it: merit - self.thrift * cost for it, merit, cost in zip(allowed, merits, costs, strict=True)}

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
            and {move.thing for move in moves}.issuperset(thing for move in moves for thing in move.ousts)
            and not any(set(group) <= set(combination) for group in self._dropped)
        )


def _ranked(worth: Mapping[Combination, float]) -> list[Combination]:
    return sorted(worth, key=worth.__getitem__, reverse=True)
