"""The schema that VER10 and VER9 share."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from game.engine.armory import Armory
from game.rulesets.mechastellar.design import CLASSES
from game.rulesets.mechastellar.numbers import Bonus, Formula, Formulas, Item, Numbers, Weapon
from game.schema import Count, Id, KeyFault, Model, Name, Number, Whole, unknown

MOST_DICE = 30
Dice = Annotated[Count, Field(le=MOST_DICE)]
Flat = Annotated[Whole, Field(ge=-30, le=30)]
Face = Annotated[Count, Field(ge=1, le=11)]  # no die shows 11
Scale = Annotated[Number, Field(gt=0, le=100)]


class PoolFormulas(Formulas):
    """The d20 edition's formulas, with those that mean nothing here made optional."""

    ap: Formula = Formula(base=1)  # the one combat action
    save: Formula = Formula()
    ranged: Formula = Formula()
    melee: Formula = Formula()
    evade: Formula = Formula()
    skill: Formula = Formula()


class Growth(Model):
    """base, +1 for each `per-performance` levels, and +1 for each `per-frame` Frames above the first."""

    base: Flat = 0
    per_performance: Count = 0
    per_frame: Count = 0

    def terms(self, frame: int, performance: int) -> list[tuple[float, str]]:
        """The parts of the sum at those levels, each with its name."""
        terms: list[tuple[float, str]] = [(self.base, "base")]
        if self.per_performance:
            terms.append((performance // self.per_performance, "Performance"))
        if self.per_frame:
            terms.append(((frame - 1) // self.per_frame, "Frame"))
        return terms

    def text(self) -> str:
        """The sum in words."""
        parts = [str(self.base)] if self.base else []
        parts.append("the role's bonus")
        if self.per_performance:
            parts.append(f"Performance/{self.per_performance}")
        if self.per_frame:
            parts.append("(Frame − 1)" if self.per_frame == 1 else f"(Frame − 1)/{self.per_frame}")
        return " + ".join(parts)


class Bonuses(Model):
    """How each combat stat grows."""

    shooting: Growth
    melee: Growth
    evade: Growth
    melee_def: Growth = Growth()


class PoolBonus(Bonus):
    """What a role, frame type or item adds to each stat."""

    shooting: Flat = 0
    melee: Flat = 0
    evade: Flat = 0
    melee_def: Flat = 0
    dice: Flat = 0  # more on every attack
    armor: Flat = 0  # taken off the PEN of whatever hits it


class Role(PoolBonus):
    """`in-source` names the stats whose bonus the game's own rules give. The rest have the role's `origin`."""

    in_source: tuple[Id, ...] = ()


class PoolItem(Item, PoolBonus):
    """Equipment. A shield's number is the hits that it stops."""

    shield: Dice = 0
    melee_shield: Dice = 0


class PoolWeapon(Weapon):
    """A weapon, with the `dice` that it rolls and the dice that Rapid Fire adds."""

    ap: Count = 1
    dice: Dice
    rapid_fire: Dice = 0


class UnitClass(Model):
    """A class's defense dice, and what its HP is multiplied by."""

    name: Name
    evade_dice: Dice
    melee_def_dice: Dice
    hp: Scale


class EvadeReroll(Model):
    """A defense profile that rerolls Evade dice showing `up-to` or less. `price` is a share of the unit's points."""

    up_to: Annotated[Count, Field(ge=1, le=9)] = 2
    price: Annotated[Number, Field(ge=0, le=10)] = 0.15


class AdvantageWorth(Model):
    """What each tactical advantage adds."""

    hits: Flat


class CoverWorth(Model):
    """The hits that cover stops."""

    defense: Flat


class Saves(Model):
    """The `most` saves that one roll forces, and the `damage` that each failure adds."""

    most: Annotated[Count, Field(le=10)]
    damage: Count


def _without(data: Mapping[str, Any], patterns: tuple[str, ...], trail: str = "") -> dict[str, Any]:
    """Nested data without the keys whose dotted path matches a pattern."""
    kept = {}
    for key, value in data.items():
        path = f"{trail}{key}"
        if not any(fnmatchcase(path, pattern) for pattern in patterns):
            kept[key] = _without(value, patterns, f"{path}.") if isinstance(value, dict) else value
    return kept


def _weapons_without_dice(data: Mapping[str, Any], own_keys: list[str]) -> list[str]:
    """A player's copy of an edition has no dice for a weapon that the d20 edition has gained since."""
    weapons = data.get("weapons")
    if not isinstance(weapons, dict):
        return []
    lacking = [f"weapons.{key}" for key, weapon in weapons.items() if isinstance(weapon, dict) and "dice" not in weapon]
    return [path for path in lacking if not any(key.startswith(f"{path}.") for key in own_keys)]


class PoolNumbers(Numbers):
    """The keys of a rules file that both editions have."""

    foreign: ClassVar[tuple[str, ...]] = (
        *("skill", "best-save", "advantage.attack", "advantage.pen", "advantage.skill", "cover.evade"),
        *("stats.melee", "stats.evade", "*.ap", "*.save", "*.ranged", "*.skill"),
    )
    """Keys that come down from an edition that this one extends, and mean nothing here."""

    stats: PoolFormulas
    bonuses: Bonuses
    classes: dict[Id, UnitClass]
    roles: Annotated[Mapping[Id, Role], Field(min_length=1)]
    types: Annotated[Mapping[Id, PoolBonus], Field(min_length=1)]
    weapons: Annotated[Mapping[Id, PoolWeapon], AfterValidator(Armory)]
    equipment: Mapping[Id, PoolItem]
    own_die: Annotated[Number, Field(ge=0, le=10)] = 0
    evade_reroll: EvadeReroll = EvadeReroll()
    hp_scale: Scale
    most_dice: Annotated[Dice, Field(ge=1)]
    success: Face
    rapid_fire_within: Annotated[Number, Field(ge=0, le=1)]
    advantage: AdvantageWorth
    cover: CoverWorth
    saves: Saves

    @model_validator(mode="before")
    @classmethod
    def _drop_foreign_keys(cls, data: Any) -> Any:
        """Inherited ones are dropped. One in a player's own file is an error, since it would change nothing."""
        if not isinstance(data, dict):
            return data
        changed = data.get("changed")
        own_keys = [str(key) for key in changed] if isinstance(changed, list) else []
        for key in own_keys:
            if any(fnmatchcase(key, pattern) or fnmatchcase(key, f"{pattern}.*") for pattern in cls.foreign):
                raise KeyFault(key.split(".")[0], f"'{key}' belongs to another edition, and does nothing in this one")
        return _without(data, (*cls.foreign, *_weapons_without_dice(data, own_keys)))

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if odd := sorted(set(self.classes) ^ set(CLASSES)):
            fault = unknown("class", odd[0], CLASSES) if odd[0] in self.classes else f"'{odd[0]}' is missing"
            raise KeyFault("classes", fault)
        if self.movement.inches_per_ap:
            raise KeyFault("movement", "this edition has no AP, so inches-per-ap must be 0")
        return self
