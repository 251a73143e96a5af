"""A player's suits between battles: what they are worth, and what supply can do for them."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from random import Random
from typing import Any

from game.engine.campaign import Redesign
from game.engine.orders import Refusal
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.engine.war.outfitting import outfitting_of
from game.engine.war.state import Pilot, Player, War


def _rounded_up(price: float) -> int:
    return math.ceil(round(price, 6))


def _call_sign(war: War, wanted: str) -> str:
    """The one that is `wanted` if it is free, or else one that nobody in the war has."""
    taken = {pilot.name for player in war.players for pilot in player.pilots}
    rng = Random(f"call signs {war.seed} {len(war.dispatches)}")
    signs: Sequence[str] = sorted(war.theater.call_signs, key=lambda _: rng.random())
    free = [sign for sign in (wanted, *signs) if sign and sign not in taken]
    numbered = (f"{signs[0]} {number}" for number in count(2))
    return free[0] if free else next(sign for sign in numbered if sign not in taken)


class Depot:
    """That of the player in one `seat`. A change returns the war as it would then be, or raises a Refusal."""

    def __init__(self, ruleset: Ruleset, war: War, seat: int) -> None:
        outfitting = outfitting_of(ruleset)
        assert outfitting
        self.outfitting = outfitting
        self.ruleset = ruleset
        self.war = war
        self.seat = seat
        self.player = war.players[seat]
        self.prices = war.theater.prices

    # A pilot as it stands

    def points(self, design: Design) -> int:
        return self.ruleset.designing.sheet(design).points

    def levels(self, pilot: Pilot) -> int:
        experience = self.war.theater.experience
        return min(pilot.experience // experience.level, experience.most_levels)

    def condition(self, pilot: Pilot) -> float:
        """The share of its suit's health that is left. A wreck has none."""
        return max(1 - pilot.damage / self.outfitting.health(pilot.design), 0)

    def strength(self, pilot: Pilot) -> float:
        """Its points with its levels, by the share of its health that is left."""
        return self.points(self.fielded(pilot)) * self.condition(pilot)

    def fielded(self, pilot: Pilot) -> Design:
        return self.outfitting.fielded(pilot.design, self.levels(pilot), pilot.damage)

    @property
    def fit(self) -> list[Pilot]:
        """Those whose suits are not wrecks."""
        return [pilot for pilot in self.player.pilots if self.condition(pilot)]

    # Prices

    def _worth(self, design: Design) -> int:
        return max(self.points(design), self.prices.least)

    def _mending(self, design: Design, share: float) -> int:
        saved = self.war.theater.boons.workshop * self.war.has_boon(self.seat, "workshop")
        return _rounded_up(self._worth(design) * self.prices.repair * share * (1 - saved))

    def repair_price(self, pilot: Pilot) -> int:
        return self._mending(pilot.design, 1 - self.condition(pilot))

    def recruit_price(self, design: Design) -> int:
        saved = self.war.theater.boons.factory * self.war.has_boon(self.seat, "factory")
        return _rounded_up(self._worth(design) * (1 - saved))

    def restoring_price(self, hulk: Design, pilot: Pilot) -> int:
        return self._mending(self.outfitting.reseated(hulk, pilot.design), 1)

    def scrap_price(self, hulk: Design) -> int:
        return _rounded_up(self._worth(hulk) * self.prices.scrap)

    @property
    def closed(self) -> str:
        """Why nothing can be changed now, or nothing."""
        clash = self.war.clash
        if self.war.over:
            return "The war is over"
        if clash and self.seat in clash.parties and self.war.deciding != self.seat:
            return f"Settle the battle for {self.war.theater.places[clash.place].name} first"
        return ""

    def obstacle(self, price: int) -> str:
        """Why something of that price cannot be had, or nothing."""
        short = f"That costs {price} supply, and {self.player.name} has {self.player.supply}"
        return self.closed or (short if price > self.player.supply else "")

    def _paid(self, price: int, changed: Player) -> War:
        if obstacle := self.obstacle(price):
            raise Refusal(obstacle)
        return self.war.with_player(self.seat, changed.having(supply=changed.supply - price))

    # Changes

    def repair(self, names: Collection[str]) -> War:
        player = self.player
        pilots = [player.pilot(name) for name in names]
        for pilot in pilots:
            player = player.with_pilot(pilot.having(damage=0))
        return self._paid(sum(map(self.repair_price, pilots)), player)

    def recruit_refusal(self, design: Design) -> str:
        most = max(place.points for place in self.war.theater.places.values())
        too_large = f"No battle has room for more than {most} points" if self.points(design) > most else ""
        return self.outfitting.refusal(design) or too_large

    def joined_by(self, design: Design) -> Player:
        """The player with a new pilot, who has not been paid for."""
        named = design.model_copy(update={"pilot_name": _call_sign(self.war, design.pilot_name), "rules": ""})
        pilot = Pilot(design=self.outfitting.fielded(named, 0, 0))
        pilot = pilot.with_deed(f"Round {self.war.round}: joined {self.player.name}, flying the {design.name}")
        return self.player.having(pilots=(*self.player.pilots, pilot))

    def recruit(self, design: Design) -> War:
        if refusal := self.recruit_refusal(design):
            raise Refusal(refusal)
        if len(self.player.pilots) >= self.war.theater.roster:
            raise Refusal(f"A roster has room for {self.war.theater.roster}")
        return self._paid(self.recruit_price(design), self.joined_by(design))

    def dismiss(self, name: str) -> War:
        """The suit stays, as a hulk."""
        gone = self.player.pilot(name)
        pilots = tuple(pilot for pilot in self.player.pilots if pilot is not gone)
        return self._paid(0, self.player.having(pilots=pilots, hulks=(*self.player.hulks, gone.design)))

    def _without(self, hulk: Design) -> list[Design]:
        hulks = list(self.player.hulks)
        if hulk not in hulks:
            raise Refusal("That is no longer in the yard")
        hulks.remove(hulk)
        return hulks

    def scrap(self, hulk: Design) -> War:
        return self._paid(-self.scrap_price(hulk), self.player.having(hulks=tuple(self._without(hulk))))

    def restore(self, hulk: Design, name: str) -> War:
        """Mend a hulk for a pilot, whose old suit takes its place in the yard."""
        old = self.player.pilot(name)
        pilot = old.having(design=self.outfitting.reseated(hulk, old.design), damage=0)
        pilot = pilot.with_deed(f"Round {self.war.round}: took over the salvaged {hulk.name}")
        player = self.player.with_pilot(pilot).having(hulks=(*self._without(hulk), old.design))
        return self._paid(self.restoring_price(hulk, old), player)

    def swap(self, name: str, other: str) -> War:
        """Two pilots change suits, each of which keeps its damage."""
        player = self.player
        pair = (player.pilot(name), player.pilot(other))
        for pilot, giver in (pair, pair[::-1]):
            moved = pilot.having(design=self.outfitting.reseated(giver.design, pilot.design), damage=giver.damage)
            deed = f"Round {self.war.round}: took over {giver.name}'s {giver.design.name}"
            player = player.with_pilot(moved.with_deed(deed))
        return self._paid(0, player)

    def _refit_sums(self, old: Design, new: Design) -> dict[str, int]:
        added = (Counter(self.outfitting.gear(new)) - Counter(self.outfitting.gear(old))).total()
        return {
            f"New weapons and equipment, {added} at {self.prices.item}": added * self.prices.item,
            "The rise in points": max(self.points(new) - self.points(old), 0),
        }

    def plan_refit(self, name: str, changes: Mapping[str, Any]) -> Redesign:
        """With those keys of the pilot's unit file changed."""
        designing = self.ruleset.designing
        pilot = self.player.pilot(name)
        allowed = self.outfitting.refit_keys
        draft = pilot.design.plain() | {key: value for key, value in changes.items() if key in allowed}
        design = designing.design_schema.model_validate(draft, context=self.ruleset.rules)
        sums = self._refit_sums(pilot.design, design)
        price = sum(sums.values())
        lines = [f"{label}: {amount}" for label, amount in sums.items() if amount]
        lines.append(f"In all {price} supply, of {self.player.supply}")
        unmended = "Repair the suit first" if pilot.damage else ""
        faults = (*designing.sheet(design).faults, unmended, self.recruit_refusal(design), self.obstacle(price))
        fields = tuple(field for field in designing.form(draft) if field.key in allowed)
        return Redesign(fields, design, tuple(lines), tuple(filter(None, faults)))

    def refit(self, name: str, changes: Mapping[str, Any]) -> War:
        pilot = self.player.pilot(name)
        plan = self.plan_refit(name, changes)
        if plan.faults:
            raise Refusal(plan.faults[0])
        if plan.design == pilot.design:
            return self.war
        price = sum(self._refit_sums(pilot.design, plan.design).values())
        refitted = pilot.having(design=plan.design).with_deed(f"Round {self.war.round}: refitted, for {price} supply")
        return self._paid(price, self.player.with_pilot(refitted))

    def rested(self) -> War:
        """After a turn without an attack, in which every suit mends a little for nothing."""
        pilots = []
        for pilot in self.player.pilots:
            mended = _rounded_up(self.outfitting.health(pilot.design) * self.prices.rest)
            pilots.append(pilot.having(damage=max(pilot.damage - mended, 0)))
        return self._paid(0, self.player.having(pilots=tuple(pilots)))
