"""The ups and downs of one leg among raised pieces. A leg names only its two ends, and takes the cheapest way."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from game.table.clearance import Overlap, first_stop, joined
from game.table.crossing import Crossing, Stretch, totalled
from game.table.layout import Position
from game.table.plan import Piece
from game.table.section import Section
from game.table.surfaces import Surface, named

Brink = Callable[[Position, float, float], bool]  # whether a position is at an edge that joins two surfaces
Profile = tuple[Surface, ...]  # the surface taken in each bay
RIVALS = 4  # ways onto one surface of a bay that are followed up, since the cheapest may graze a cliff


class Storeys:
    """The ways along one section, from the surface that `start` names."""

    def __init__(self, section: Section, start: Position, at_a_brink: Brink) -> None:
        self._section = section
        self._body = section.body
        self._start = start
        self._at_a_brink = at_a_brink
        self._first = named(section.bays[0].surfaces, start)
        self._known: dict[tuple[int, Surface], tuple[list[Overlap], list[Overlap]]] = {}

    def cheapest(self, end: Position) -> Crossing | None:
        """The cheapest way to the surface that `end` names, if there is any."""
        last = named(self._section.bays[-1].surfaces, end)
        for profile in self._profiles(end, last):
            crossing = self._crossing(profile, last)
            if not crossing.blocker:
                return crossing
        return None

    def refusal(self, end: Position) -> Crossing:
        """`straight_on`, for a leg that has no way to its end. At the least it is stopped by what parts the two."""
        crossing = self.straight_on()
        if crossing.blocker:
            return crossing
        bay = self._section.bays[-1]
        lower = min(named(bay.surfaces, end), named(bay.surfaces, (*end[:2], crossing.feet)))
        return crossing._replace(blocker=self._section.roof(bay, lower))

    def straight_on(self) -> Crossing:
        """The way of one who steps and drops, and climbs only what there is no room to pass under."""
        profile = [self._first]
        stops = []
        for number in range(1, len(self._section.bays)):
            after, obstacle = self._next_surface(number, profile[-1])
            if obstacle:
                stops.append(Overlap(self._section.bays[number].start, self._section.length, obstacle))
            profile.append(after)
        return self._crossing(tuple(profile), profile[-1], stops)

    def _next_surface(self, number: int, before: Surface) -> tuple[Surface, Piece | None]:
        surfaces = self._section.bays[number].surfaces
        roomy = [surface for surface in surfaces if surface.ceiling >= surface.height + self._body.stature]
        in_stride = [surface for surface in roomy if surface.height <= before.height + self._body.stride]
        after = in_stride[-1] if in_stride else roomy[0]
        if self._rise(before, after) and not self._body.mover.climbs:
            return after, self._section.top(self._section.bays[number], after)
        return after, self._section.across_the_change(number, before, after)

    def _in_the_way(self, number: int, surface: Surface) -> tuple[list[Overlap], list[Overlap]]:
        if (number, surface) not in self._known:
            self._known[number, surface] = self._section.in_the_way(number, surface)
        return self._known[number, surface]

    def _rise(self, before: Surface, after: Surface) -> float:
        rise = after.height - before.height
        return rise if rise > self._body.stride else 0.0

    def _profiles(self, end: Position, last: Surface) -> Iterator[Profile]:
        """The ways that nothing surely stops, cheapest first."""
        bays = self._section.bays
        order = count()
        frontier: list[tuple[float, int, Profile]] = [(0.0, next(order), ())]
        arrivals: dict[tuple[int, Surface], int] = defaultdict(int)
        while frontier:
            cost, _, profile = heapq.heappop(frontier)
            number = len(profile)
            if number > len(bays):
                yield profile[:-1]
                continue
            before = profile[-1] if profile else self._first
            arrivals[number, before] += 1
            if arrivals[number, before] > RIVALS:
                continue
            for after in bays[number].surfaces if number < len(bays) else [last]:
                if self._may_enter(number, before, after, end):
                    heapq.heappush(
                        frontier, (cost + self._extra(number, before, after), next(order), (*profile, after))
                    )

    def _may_enter(self, number: int, before: Surface, after: Surface, end: Position) -> bool:
        """Whether a bay may be taken on a surface. The one after the last bay is the leg's end."""
        if self._rise(before, after) and not self._body.mover.climbs:
            return False
        if number == len(self._section.bays):
            return before == after or self._at_a_brink(end, before.height, after.height)
        if number == 0:
            can_change = before == after or self._at_a_brink(self._start, before.height, after.height)
        else:
            can_change = not self._section.across_the_change(number, before, after)
        return can_change and not self._in_the_way(number, after)[0]

    def _extra(self, number: int, before: Surface, after: Surface) -> float:
        """What taking a bay on a surface costs beyond its length."""
        bays = self._section.bays
        if number < len(bays) and bays[number].rough and not after.aloft:
            return self._rise(before, after) + self._section.end_of(number) - bays[number].start
        return self._rise(before, after)

    def _crossing(self, profile: Profile, last: Surface, known_stops: Sequence[Overlap] = ()) -> Crossing:
        """A profile as a leg. A change of level right at its start or end is a stretch of no length."""
        section = self._section
        before = self._first
        stretches = []
        aloft = []
        stops = list(known_stops)
        cliffs = []
        if profile[0] != before:
            stretches.append(Stretch(0.0, 0.0, before.height, 0.0, False))
            aloft.append(before.aloft)
        for number, (bay, surface) in enumerate(zip(section.bays, profile, strict=True)):
            rough = bay.rough and not surface.aloft
            rise = self._rise(before, surface)
            stretches.append(Stretch(bay.start, section.end_of(number), surface.height, rise, rough))
            aloft.append(surface.aloft)
            more_stops, more_cliffs = self._in_the_way(number, surface)
            stops += more_stops
            cliffs += more_cliffs
            before = surface
        if last != before:
            stretches.append(Stretch(section.length, section.length, last.height, self._rise(before, last), False))
            aloft.append(last.aloft)
        stops += self._grazed(cliffs, stretches, aloft)
        clear, blocker = first_stop(stops, section.length)
        if stops and not blocker:
            blocker = stops[0].piece
        return totalled(stretches, clear, blocker, tuple(aloft))

    def _grazed(self, cliffs: Sequence[Overlap], stretches: Sequence[Stretch], aloft: Sequence[bool]) -> list[Overlap]:
        """The cliffs that are not being scaled. A wall or a crater is one only on the way to or from a raised top."""
        body = self._body
        length = self._section.length
        decks = [stretch for stretch, raised in zip(stretches, aloft, strict=True) if raised]
        grazed = []
        for run in joined(cliffs):
            if any(not cliff.piece.stand and run.start <= cliff.start <= run.end for cliff in cliffs):
                is_scaled = body.scales(run, decks, length, climber=True)
            else:
                is_scaled = body.scales(run, stretches, length, body.mover.climbs)
            if not is_scaled:
                grazed.append(run)
        return grazed
