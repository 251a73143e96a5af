"""The opposition that ratings are measured against: the rule system's own roster, in forces of any size."""

import math
from random import Random
from statistics import median

from game.engine.schemas import Design, Entry, Force
from game.engine.setup import Setup
from game.files.catalog import listing, own_folder, roster
from game.files.scenarios import MOST_UNITS, load_force, undeployed
from game.lab.stamps import pick
from game.schema import InputError

SLACK = 0.06  # how far a drawn force may be over or under its budget, as a share
FEWEST_COPIES = 2
MOST_COPIES = 8
RIVALS = 6


def copies_of(design: Design, count: int) -> Force:
    return Force(f"{design.name} ×{count}", (Entry(design),) * count)


class Field:
    """It leaves the user's own files out, so that a rating means the same on every machine."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        ruleset = setup.ruleset
        paths = listing("unit", ruleset)
        designs = [design for name, design in roster(ruleset).items() if paths[name].parent != own_folder("unit")]
        self.prices = {design: self.price(design) for design in designs}
        if not self.prices:
            raise InputError(f"none of the roster is legal under {ruleset.rules.name}, so there is nothing to fight")
        self.cheapest = min(self.prices.values())
        self.largest = MOST_UNITS * max(self.prices.values())
        self.forces = []
        for path in listing("force", ruleset).values():
            if path.parent != own_folder("force"):
                try:
                    self.forces.append(undeployed(load_force(path, ruleset)[1]))
                except InputError:
                    continue  # house rules may outlaw one

    def price(self, design: Design) -> int:
        """Its points, but never nothing, since sizes are compared by their ratio."""
        return max(self.setup.ruleset.designing.sheet(design).points, 1)

    def size(self, force: Force) -> int:
        return sum(self.price(entry.design) for entry in force.entries)

    def draw(self, budget: float, rng: Random) -> Force:
        """Units at random, for about that many points. A vast budget takes the dearer ones, to stay a legal size."""
        budget = min(max(budget, self.cheapest), self.largest)
        entries: list[Entry] = []
        left = budget
        while left > SLACK * budget and len(entries) < MOST_UNITS:
            affordable = {design: price for design, price in self.prices.items() if price <= left + SLACK * budget}
            if not affordable:
                break
            least = min(left / (MOST_UNITS - len(entries)), max(affordable.values()))
            design = pick(rng, [design for design, price in affordable.items() if price >= least])
            entries.append(Entry(design))
            left -= affordable[design]
        return Force("The field", tuple(entries))

    def squad(self, design: Design) -> Force:
        """The copies of a unit that it is rated by: about a usual force's points of them."""
        usual = median(map(self.size, self.forces or self.setup.forces))
        return copies_of(design, min(max(round(usual / self.price(design)), FEWEST_COPIES), MOST_COPIES))

    def rival_squads(self, squad: Force) -> list[Force]:
        """The roster's units that are nearest in price to the squad's, each in about the same points."""
        own = squad.entries[0].design
        others = [design for design in self.prices if design != own]
        others.sort(key=lambda design: abs(math.log(self.prices[design] / self.price(own))))
        counts = {design: round(self.size(squad) / self.prices[design]) for design in others[:RIVALS]}
        return [copies_of(design, min(max(count, 1), MOST_UNITS)) for design, count in counts.items()]

    def rival_forces(self, force: Force) -> list[Force]:
        """The listed forces that are nearest in points."""
        others = [other for other in self.forces if other.entries != force.entries]
        return sorted(others, key=lambda other: abs(self.size(other) - self.size(force)))[:RIVALS]
