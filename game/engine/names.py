"""What a unit's owner calls its pilot and its weapons."""

from typing import NamedTuple, Self

from game.engine.armory import unamended
from game.engine.components import component
from game.engine.livery import Livery
from game.engine.options import Choice
from game.engine.views import Card
from game.engine.world import World


@component("names")
class Names(NamedTuple):
    """Only a unit that has some has one. `weapons` are pairs of a key and a name."""

    pilot: str = ""
    weapons: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, design: Livery) -> Self:
        return cls(design.pilot_name, design.weapon_names)

    def weapon(self, key: str) -> str:
        return dict(self.weapons).get(unamended(key), "")

    def on_line(self, line: Choice) -> Choice:
        """A named weapon's line still says what it is, since the other player needs to know."""
        name = self.weapon(line.key)
        return line._replace(label=name, detail=f"{line.label} · {line.detail}") if name else line

    def on_card(self, card: Card) -> Card:
        if self == NAMELESS:
            return card
        renamed = {line.label: self.weapon(line.key) for line in card.weapons}
        return card._replace(
            subtitle=" · ".join(filter(None, (self.pilot, card.subtitle))),
            meters=tuple(meter._replace(label=renamed.get(meter.label) or meter.label) for meter in card.meters),
            weapons=tuple(map(self.on_line, card.weapons)),
        )


NAMELESS = Names()


def names_of(world: World, uid: str) -> Names:
    return world.maybe(uid, Names) or NAMELESS


def weapon_name(world: World, uid: str, key: str, usual: str) -> str:
    """What a unit calls a weapon that the rules call `usual`."""
    names = world.maybe(uid, Names)
    return (names and names.weapon(key)) or usual
