"""Who fights for a place: each side's squad, the militia that fills it out, and the battle that they make."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force
from game.engine.setup import Setup
from game.engine.war.depot import Depot
from game.engine.war.state import Clash, Pilot, War
from game.table.table import Table

SEEDS = 1_000_000


class Squad(NamedTuple):
    """One side of a battle. Its force is the `pilots` and then the `levies`. The militia has no `seat`."""

    seat: int | None
    pilots: tuple[Pilot, ...]
    levies: tuple[Design, ...]
    limit: int
    points: int
    force: Force


class Muster:
    """For an attack by one player on one place."""

    def __init__(self, ruleset: Ruleset, war: War, attacker: int, key: str) -> None:
        self.ruleset = ruleset
        self.war = war
        self.attacker = attacker
        self.defender = war.holders.get(key)
        self.key = key
        self.place = war.theater.places[key]

    def limit(self, seat: int | None) -> int:
        """The points that a side may send: the place's, and more if it trails the other."""
        if seat is None or self.defender is None:
            return self.place.points
        other = self.defender if seat == self.attacker else self.attacker
        return self.place.points + self.war.theater.catch_up.points * self.war.behind(seat, other)

    def _points(self, designs: Sequence[Design]) -> int:
        return sum(self.ruleset.designing.sheet(design).points for design in designs)

    def _levies(self, own: Sequence[Design], points: float) -> tuple[Design, ...]:
        """The militia's units in turn, while the squad stays within so many points. No squad is left empty."""
        theater = self.war.theater
        pool = [self.war.stock[key] for key in theater.militia.units]
        levies: list[Design] = []
        for design in pool * theater.squad:
            if len(levies) < theater.squad and self._points([*own, *levies, design]) <= points:
                levies.append(design)
        if not own and not levies:
            levies.append(min(pool, key=lambda design: self._points([design])))
        return tuple(levies)

    def squad(self, seat: int | None, names: Sequence[str] = ()) -> Squad:
        """Levels that pilots have earned count for nothing against the limit."""
        militia = self.war.theater.militia
        limit = self.limit(seat)
        pilots: tuple[Pilot, ...] = ()
        fielded: list[Design] = []
        if seat is not None:
            depot = Depot(self.ruleset, self.war, seat)
            pilots = tuple(map(depot.player.pilot, names))
            fielded = [depot.fielded(pilot) for pilot in pilots]
        own = [pilot.design for pilot in pilots]
        share = militia.garrison if seat is None else militia.levy
        levies = self._levies(own, limit - (1 - share) * self.place.points)
        force = Force("Attackers" if seat == self.attacker else "Defenders", tuple(map(Entry, (*fielded, *levies))))
        return Squad(seat, pilots, levies, limit, self._points([*own, *levies]), force)

    def fault(self, seat: int, names: Sequence[str]) -> str:
        """Why a player cannot send those pilots, or nothing."""
        depot = Depot(self.ruleset, self.war, seat)
        if len(set(names) & {pilot.name for pilot in depot.fit}) < len(names):
            return "Only pilots on the roster whose suits are not wrecks can go, each once"
        if len(names) > self.war.theater.squad:
            return f"A squad has room for {self.war.theater.squad} pilots"
        points = self._points([depot.player.pilot(name).design for name in names])
        return f"{points} points is over the limit of {self.limit(seat)}" if points > self.limit(seat) else ""

    def strongest(self, seat: int | None) -> tuple[str, ...]:
        """The squad that a player may send with the most points, each suit counted by the health that it has left."""
        if seat is None:
            return ()
        depot = Depot(self.ruleset, self.war, seat)
        cost = {pilot.name: depot.points(pilot.design) for pilot in depot.fit}
        strength = {pilot.name: depot.strength(pilot) for pilot in depot.fit}
        limit = self.limit(seat)
        squads = (names for size in range(self.war.theater.squad + 1) for names in combinations(cost, size))
        allowed = (names for names in squads if sum(cost[name] for name in names) <= limit)
        return max(allowed, key=lambda names: (sum(strength[name] for name in names), len(names)))

    def sides(self, attackers: Sequence[str], defenders: Sequence[str]) -> tuple[Squad, Squad]:
        """In the battle's side order: the players' own, unless the mission gives the first side a part of its own."""
        attack = self.squad(self.attacker, attackers)
        defense = self.squad(self.defender, defenders)
        in_order = self.defender is None or self.attacker < self.defender
        attack_first = {"breakthrough": True, "last-stand": False}.get(self.place.victory, in_order)
        return (attack, defense) if attack_first else (defense, attack)

    def setup(self, table: Table, sides: Sequence[Squad], title: str) -> Setup:
        """Its dice follow from the war's seed, so that opening the campaign again gives no new ones."""
        seed = int(Random(f"battle {self.war.seed} {len(self.war.dispatches)}").random() * SEEDS)
        forces = tuple(squad.force for squad in sides)
        names = tuple(self.war.name_of(squad.seat) for squad in sides)
        return Setup(self.ruleset, table, forces, self.place.mission, title, seed, names=names)


def sides_of(ruleset: Ruleset, war: War, clash: Clash) -> tuple[Squad, Squad]:
    return Muster(ruleset, war, clash.attacker, clash.place).sides(clash.attackers, clash.defenders)
