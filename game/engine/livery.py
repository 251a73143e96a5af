"""The keys of a unit file that make it one's own. No rule, price or bot reads any of them."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, ValidationInfo

from game.engine import unit_picture
from game.engine.components import Colors, Look, Style
from game.schema import Id, KeyFault, Model, Name, one_of, slug, unknown

# assets/miniatures*.yaml has what each of these looks like.
PAINTS = ("olive", "white", "navy", "violet", "crimson", "sand", "slate", "teal", "black", "gold")
POTS = (
    *("snow", "silver", "ash", "gunmetal", "charcoal", "ivory", "khaki", "leather", "umber", "brass", "lemon", "lime"),
    *("moss", "forest", "mint", "jade", "ice", "denim", "midnight", "lilac", "plum", "pink", "scarlet", "wine"),
)
MARKINGS = ("camouflage", "digital", "splinter", "tiger", "racing", "chevrons", "checks", "two-tone")
HEADS = (
    *("visor", "scout", "hero", "cyclops", "commander", "duelist", "knight", "marshal", "raider", "heavy", "gunner"),
    *("hover", "samurai", "skull", "falcon", "bull", "radar", "sniper", "crown", "wolf"),
)
PACKS = (
    *("none", "standard", "fins", "wings", "feathers", "boosters", "tanks", "dish", "reactor", "rotors", "halo"),
    *("cape", "banners", "spines"),
)
MOST_NAMES = 60


def _among(what: str, valid: tuple[str, ...]) -> AfterValidator:
    return AfterValidator(lambda word: one_of(what, word, valid))


def _pairs(names: Any, info: ValidationInfo) -> Any:
    """A design is the key of many caches, so it keeps this mapping as pairs."""
    if isinstance(names, tuple):
        return names
    if not isinstance(names, dict):
        raise ValueError("give each weapon and its name, as in {machine-gun: Old Faithful}")
    named = {slug(str(key)): name for key, name in names.items() if name}
    for key in named:
        if info.context and key not in info.context.weapon_keys:
            raise KeyFault(key, unknown("weapon", key, info.context.weapon_keys))
    return tuple(sorted(named.items()))


Paint = Annotated[Id, _among("paint", PAINTS)]
Pot = Annotated[Id, _among("color", POTS)]
WeaponNames = Annotated[
    tuple[tuple[Id, Name], ...], Field(max_length=MOST_NAMES), BeforeValidator(_pairs), PlainSerializer(dict)
]


class OwnColors(Model):
    """Colors in place of the paint scheme's."""

    main: Pot | None = None
    second: Pot | None = None
    accent: Pot | None = None
    marking: Pot | None = None


class Livery(Model):
    """How a unit looks, and what its pilot and weapons are called."""

    build: Id = "trooper"
    paint: Paint = "olive"
    head: Annotated[Id, _among("head", HEADS)] | None = None
    pack: Annotated[Id, _among("pack", PACKS)] | None = None
    colors: OwnColors = OwnColors()
    marking: Annotated[Id, _among("marking", MARKINGS)] | None = None
    pilot_name: Name = ""
    weapon_names: WeaponNames = ()
    standee: bool = True
    picture: Annotated[str, AfterValidator(unit_picture.checked)] = ""

    def look(self, gear: tuple[str, ...] = (), build: str = "") -> Look:
        """Its miniature with some gear. Rules that choose the `build` for it give that."""
        colors = Colors(**self.colors.plain())
        standee = self.standee and bool(self.picture)
        style = Style(self.head or "", self.pack or "", colors, self.marking or "", self.picture, standee)
        return Look(build or self.build, self.paint, gear, style)
