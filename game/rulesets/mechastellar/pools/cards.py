"""Stats, weapons and equipment in a pool edition's words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from game.engine.components import Health
from game.engine.options import Choice
from game.engine.views import Card, Meter, Stat, inches
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.numbers import Bonus
from game.rulesets.mechastellar.pools import evade_reroll
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolBonus, PoolItem, PoolNumbers, PoolWeapon, UnitClass


class Label(NamedTuple):
    """A stat's name, and the format of its value."""

    name: str
    form: str = "{}"

    def stat(self, key: str, value: int, working: str = "") -> Stat:
        """A value under this label."""
        return Stat(key, self.name, value, self.form.format(value), working)


Labels = Mapping[str, Label]
HP: Labels = {"hp": Label("HP")}
CHASSIS: Labels = {"move": Label("Move", "{}″"), "sensors": Label("Sensors", "{}″"), "slots": Label("Slots")}
WEIGHT: Labels = {"weight": Label("Weight")}


class Cards(ABC):
    """The words that the table, the hangar and the reference all use. An edition supplies those for its own stats."""

    labels: ClassVar[Labels]
    """The edition's combat stats, by key."""
    shielding: ClassVar[str]
    """The format of what cover or a shield is worth."""

    def __init__(self, rules: PoolNumbers) -> None:
        self.rules = rules

    @abstractmethod
    def stat_row(self, profile: Profile) -> list[Stat]:
        """The combat stats on a card."""

    @abstractmethod
    def defense(self, kind: UnitClass) -> str:
        """What a class's defense profile gives."""

    @abstractmethod
    def rolls(self, weapon: PoolWeapon) -> str:
        """What a weapon rolls, or nothing if it has no dice of its own."""

    def weapon_line(self, key: str) -> Choice:
        """A weapon's name and profile."""
        weapon = self.rules.weapons[key]
        parts = [self.rolls(weapon), inches(weapon.range), str(weapon.damage)]
        if weapon.pen:
            parts.append(f"PEN {weapon.pen}")
        if weapon.rapid_fire:
            parts.append("rapid" if weapon.rapid_fire == 1 else f"rapid +{weapon.rapid_fire}")
        parts += hangar.traits(weapon)
        return Choice(key, weapon.name, " · ".join(filter(None, parts)))

    def each_effect(self, bonus: PoolBonus) -> dict[str, str]:
        """Each thing that a role, frame type or item does, in words, by the key that sets it."""
        found = {}
        for key, label in {**HP, **CHASSIS, **self.labels, **WEIGHT}.items():
            if value := getattr(bonus, key, 0):
                found[key] = f"{value:+d} {label.name}"
        if bonus.dice:
            found["dice"] = f"{bonus.dice:+d}d10 on every attack"
        if bonus.armor:
            found["armor"] = f"enemy PEN −{bonus.armor}"
        if isinstance(bonus, PoolItem):
            if bonus.shield:
                found["shield"] = self.shielding.format(bonus.shield)
            if bonus.melee_shield:
                found["melee_shield"] = f"{self.shielding.format(bonus.melee_shield)} in melee"
            if bonus.about:
                found["about"] = bonus.about
        return found

    def effects(self, bonus: Bonus) -> str:
        """All that a role, frame type or item does, in one line."""
        assert isinstance(bonus, PoolBonus)
        return ", ".join(self.each_effect(bonus).values())

    def card(self, name: str, points: int, suit: Suit, profile: Profile, health: Health, actions: int) -> Card:
        """The card of a unit that has that many combat `actions` left."""
        rules = self.rules
        notes = [rules.classes[profile.kind].name, *hangar.notes(rules, suit), f"Sensors {suit.sensors}″"]
        if profile.evade_reroll:
            notes.append(f"Rerolls {evade_reroll.faces(rules)} when evading")
        return Card(
            name,
            hangar.subtitle(rules, suit),
            f"{points} pts",
            meters=(Meter("HP", health.left, health.full, "hp"), Meter("Action", actions, 1)),
            stats=(CHASSIS["move"].stat("move", suit.move), *self.stat_row(profile)),
            weapons=tuple(map(self.weapon_line, suit.weapons)),
            notes=tuple(notes),
        )
