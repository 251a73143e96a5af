"""Designing a unit: the hangar's form, its sheet, and its odds away from any battle."""

from collections.abc import Collection, Mapping
from typing import Any

from game.engine.designing import Designing
from game.engine.names import Names
from game.engine.options import Choice
from game.engine.standing_orders import Answer
from game.engine.views import FormField, Odds, Sheet, Stat
from game.engine.world import World
from game.rulesets.ogresuit import best_play, cards, firing, guntank, odds_table, shield
from game.rulesets.ogresuit.attack import Gun
from game.rulesets.ogresuit.components import Disabled, Machine
from game.rulesets.ogresuit.design import STANDARD, Loadout, chassis_of, dressed, faults, fitted, squads
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.rulesets.one_year_war.units import name
from game.schema import InputError, slug, unknown


def _chassis_line(key: str, chassis: Chassis) -> Choice:
    price = f"{chassis.points} a squad" if chassis.kind == "infantry" else f"{chassis.points} pts"
    return Choice(key, chassis.name, f"{cards.KINDS[chassis.kind]} · {price}")


class MachineDesigning(Designing):
    design_schema = Loadout
    situations = ("disabled", "treads", "cannons", "launchers")

    def __init__(self, rules: Numbers) -> None:
        self.rules = rules

    def _mount_field(self, mount: str, listed: tuple[str, ...]) -> FormField:
        choices = tuple(cards.weapon_line(self.rules, key) for key in listed) or (Choice(STANDARD, "None"),)
        return FormField(mount, mount.capitalize(), "choice", choices)

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        kinds = tuple(_chassis_line(key, each) for key, each in self.rules.chassis.items())
        fields = [FormField("chassis", "Chassis", "choice", kinds)]
        if chassis := self.rules.chassis.get(str(draft.get("chassis"))):
            fields.append(self._mount_field("primary", chassis.primary))
            fields.append(self._mount_field("secondary", chassis.secondary))
            if chassis.kind == "infantry":
                fields.append(FormField("squads", "Squads", "number", least=1, most=self.rules.squads))
        return fields

    def blank(self) -> dict[str, Any]:
        key, chassis = next(iter(self.rules.chassis.items()))
        secondary = chassis.secondary[0] if chassis.secondary else STANDARD
        return {"chassis": key, "primary": chassis.primary[0], "secondary": secondary}

    def sheet(self, design: Any) -> Sheet:
        rules = self.rules
        chassis = rules.chassis[design.chassis]
        parts = fitted(rules, design)
        count = squads(rules, design)
        points = chassis.points * count
        card = Names.of(design).on_card(cards.card(rules, design.name, points, parts))
        bar = card.meters[0]
        figures = (
            Stat("points", "Points", points, str(points), f"{chassis.points} × {count} squads" if count > 1 else ""),
            Stat(bar.label.lower(), bar.label, bar.full, f"{bar.full:g}"),
            *card.stats,
        )
        restyled = chassis.kind == "suit" and design.build != Loadout.model_fields["build"].default
        look = dressed(rules, design.look(build=design.build if restyled else chassis.build), parts)
        return Sheet(card, points, figures, look, faults(rules, design), chassis.base, chassis.height)

    def threat(self, design: Any) -> tuple[float, float]:
        rules = self.rules
        reach = max(rules.weapons[key].range for key in fitted(rules, design)[Machine].weapons)
        return rules.chassis[design.chassis].move * rules.hex, reach * rules.hex

    def _part(self, world: World, target: str, given: Collection[str]) -> str:
        """A tracked target is hit in the treads, unless a weapon of its own is `given`."""
        parts = guntank.parts_of(world, self.rules, target)
        named = sorted(set(given) - {"disabled"})
        if len(named) > 1 or not set(named) <= set(parts):
            raise InputError("aim at one part" if any(parts) else f"{name(world, target)} has no {named[0]}")
        return (named or parts)[-1]

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """With any weapon that the chassis lists, whatever its ammo."""
        rules = self.rules
        key = slug(weapon)
        listed = chassis_of(world, rules, attacker).weapons
        if key not in listed:
            raise InputError(f"{name(world, attacker)}: {unknown('weapon', key, listed)}")
        part = self._part(world, target, given)
        if "disabled" in given:
            if chassis_of(world, rules, target).kind != "vehicle":
                raise InputError("only a vehicle can be disabled")
            world.set(target, Disabled())
        attack = firing.weigh(world, rules, [Gun(attacker, key)], target, part)
        if attack.refusal:
            raise InputError(attack.refusal)
        rolls = shots * attack.rolls
        if shield.covers(world, target, part):
            return best_play.against_shield(rules, attack, rolls, Answer.ASK, stop=False)
        return odds_table.chances(rules, attack, rolls, stop=False)
