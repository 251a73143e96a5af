"""The contracts on offer at one stage of a tour. They follow from the campaign's seed, so reopening changes none."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.engine.campaign import Campaigning
from game.engine.schemas import Design, Entry, Force
from game.engine.tours import Ground, Job, Outfit, Risk, Tour
from game.schema import InputError

T = TypeVar("T")
MAP_SEEDS = 1_000_000


class Contract(NamedTuple):
    """Up to `squad` members fight `enemy`. `seed` lays the ground out, if it is generated."""

    job: Job
    risk: Risk
    ground: Ground
    enemy: Force
    squad: int
    seed: int
    finale: bool = False


def _pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]  # only random() is the same in every version of Python


def _dealt(items: Sequence[T], seed: str, turn: int) -> T:
    """From a pack that is shuffled once and gone through in order, so that none comes again before the rest have."""
    rng = Random(seed)
    return sorted(items, key=lambda _: rng.random())[turn % len(items)]


class Broker:
    """Draws up contracts. `battles` is the company's experience, which its enemies keep up with."""

    def __init__(self, tour: Tour, career: Campaigning, designs: Mapping[str, Design], seed: int, battles: int) -> None:
        self.tour = tour
        self.career = career
        self.designs = designs
        self.seed = seed
        self.battles = battles

    def offers(self, stage: int) -> list[Contract]:
        """After `stage` contracts. Raises InputError if the rules can field none of a risk's units."""
        tour = self.tour
        rng = Random(f"contracts {self.seed} {stage}")
        if stage >= tour.contracts:
            last = tour.finale
            return [self._contract(last.job, last.risk, last.ground, last.outfit, rng)._replace(finale=True)]
        found = []
        for turn, risk in enumerate(tour.risks):
            job = _dealt(tour.jobs, f"jobs {self.seed} {stage}", turn)
            outfit = _dealt(tour.outfits, f"outfits {self.seed} {stage}", turn)
            ground = _dealt(tour.grounds, f"grounds {self.seed}", stage * len(tour.risks) + turn)
            found.append(self._contract(job, risk, ground, outfit, rng))
        return found

    def _contract(self, job: Job, risk: Risk, ground: Ground, outfit: Outfit, rng: Random) -> Contract:
        squad = _pick(job.squads, rng)
        seed = int(rng.random() * MAP_SEEDS)
        pool = [self.designs[name] for name in risk.units if name in self.designs]
        if not pool:
            raise InputError(f"These rules can field none of the enemies of a {risk.name} contract")
        wins = max(risk.head_start + risk.growth * self.battles, 0)
        entries = []
        for _ in range(max(squad + job.outnumbered, 1)):
            design = _pick(pool, rng).model_copy(update={"paint": outfit.paint, "rules": ""})
            entries.append(Entry(self.career.seasoned(design, wins)))
        return Contract(job, risk, ground, Force(outfit.name, tuple(entries)), squad, seed)
