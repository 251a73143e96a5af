"""The opposed d6 that settles nearly everything. Ties go to the defender."""

from functools import cache

from game.engine.world import World

DIE = 6
FACES = range(1, DIE + 1)


@cache
def beats(bonus: int, *against: int) -> float:
    """The chance that one roll beats a separate roll for each bonus `against` it."""
    ways = 0
    for face in FACES:
        product = 1
        for other in against:
            product *= min(max(face + bonus - other - 1, 0), DIE)
        ways += product
    return float(ways / DIE ** (len(against) + 1))


def roll(world: World, uid: str, label: str, bonus: int) -> dict[str, int | str]:
    """One side of a contest, as the log stores it."""
    return {"unit": uid, "side": world.side(uid), "label": label, "die": world.roll(DIE), "bonus": bonus}


def total(rolled: dict[str, int | str]) -> int:
    return int(rolled["die"]) + int(rolled["bonus"])


def oppose(world: World, first: tuple[str, str, int], second: tuple[str, str, int]) -> int:
    """Each is a unit, what it is doing and its bonus. Returns the first's margin."""
    rolls = [roll(world, *first), roll(world, *second)]
    world.emit("contest", rolls=rolls)
    return total(rolls[0]) - total(rolls[1])
