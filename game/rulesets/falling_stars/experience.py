"""Between battles: what a battle pays, and what levels, stats, equipment and a rebuild cost."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

from game.engine.battle import Battle
from game.engine.campaign import Campaigning, Member, Offer, Refit
from game.engine.components import BATTLE, Disabled, Snapshot, Unit, Wreck
from game.engine.orders import Refusal
from game.engine.views import FormField, Stat
from game.rulesets.falling_stars import cards, hangar
from game.rulesets.falling_stars.components import Arms, Fuse, Occasion
from game.rulesets.falling_stars.design import MOST_ITEMS, Built, SuitDesign
from game.rulesets.falling_stars.numbers import TOP_LEVEL, TOP_STAT, Numbers, Pay

PILOT, UPGRADE = "pilot", "upgrade"
MOST_KILLS = 100_000


def level_cost(rules: Numbers, level: int) -> int:
    """To go from that level to the next."""
    cost = rules.experience.second_level
    for _ in range(level - 1):
        cost += math.ceil(cost / 2)
    return cost


def stat_cost(rules: Numbers, value: int) -> int:
    """To raise a stat from that value."""
    costs = rules.experience.stat_costs
    return costs[min(value, len(costs)) - 1] + max(value - len(costs), 0) * rules.experience.stat_step


def scrap_cp(rules: Numbers, key: str) -> int:
    return math.ceil(rules.gear[key].cp / 2)


def wages(rules: Numbers, occasion: Occasion, outcome: str) -> Pay:
    """`outcome` is win, draw or loss."""
    usual: Pay = getattr(rules.experience, outcome)
    times = 0 if occasion.lawn_mowing else rules.boss_fight.experience if occasion.boss_fight else 1
    consoled = outcome == "loss" and occasion.boss_fight and not occasion.lawn_mowing
    return Pay(pilot=usual.pilot * times, upgrade=rules.experience.draw.upgrade if consoled else usual.upgrade * times)


def _design(member: Member) -> SuitDesign:
    assert isinstance(member.design, SuitDesign)
    return member.design


def _changed(member: Member, changes: Mapping[str, Any], **earned: int) -> Member:
    purse = {kind: member.purse.get(kind, 0) + earned.get(kind, 0) for kind in (PILOT, UPGRADE)}
    return member._replace(design=member.design.model_copy(update=changes), purse=purse)


class Deal(NamedTuple):
    offer: Offer
    after: Member


class Career(Campaigning):
    numbers: Numbers

    def recruit(self, design: Any) -> Member:
        if design.billing != "regular":
            raise Refusal(f"{design.name} is billed as {design.billing}, and only a regular suit can join")
        built = Built(self.numbers, design)
        if fault := next(built.faults(), ""):
            raise Refusal(f"{design.name} is not a legal design. {fault}")
        spare = 0 if design.veteran else built.spare
        return _changed(Member(design, {}), {"veteran": True}, upgrade=spare * self.numbers.experience.per_spare_cp)

    def dossier(self, member: Member) -> list[Stat]:
        kills, ace = _design(member).kills, self.numbers.experience.ace
        rows = [
            (PILOT, "Pilot exp.", member.purse.get(PILOT, 0), "buys levels"),
            (UPGRADE, "Upgrade exp.", member.purse.get(UPGRADE, 0), "buys all else"),
            ("kills", "Kills", kills, "an ace" if kills >= ace else f"an ace at {ace}"),
            ("battles", "Battles", member.battles, ""),
        ]
        return [Stat(key, label, value, str(value), working) for key, label, value, working in rows]

    def _deal(self, member: Member, offer: Offer, changes: Mapping[str, Any], cost: int, kind: str = UPGRADE) -> Deal:
        after, has = _changed(member, changes, **{kind: -cost}), member.purse.get(kind, 0)
        fault = next(Built(self.numbers, _design(after)).faults(), "")
        short = f"It costs {cost} {kind} experience, and the pilot has {has}" * (cost > has)
        price = f"{cost} {kind} exp." if cost >= 0 else f"+{-cost} {kind} exp."
        return Deal(offer._replace(price=price, refusal=offer.refusal or fault or short), after)

    def _deals(self, member: Member) -> Iterator[Deal]:
        rules, design, prices = self.numbers, _design(member), self.numbers.experience
        if design.pilot < TOP_LEVEL:
            offer = Offer("level", "Pilot", f"Skill level {design.pilot + 1}", "")
            yield self._deal(member, offer, {"pilot": design.pilot + 1}, level_cost(rules, design.pilot), PILOT)
        if not design.newtype:
            offer = Offer("newtype", "Pilot", "Awaken as a Newtype", "")
            yield self._deal(member, offer, {"newtype": True}, prices.late_newtype_cp * prices.per_cp)
        built = Built(rules, design)
        for stat, value in built.bare.items():
            if value < TOP_STAT:
                offer = Offer(stat, "Stats", f"{stat.capitalize()} {built.stats[stat] + 1}", "")
                yield self._deal(member, offer, {stat: value + 1}, stat_cost(rules, value))
        for table in ("weapons", "equipment"):
            has = getattr(design, table)
            full = f"A suit has room for {MOST_ITEMS}" * (len(has) >= MOST_ITEMS)
            for key, gear in getattr(rules, table).items():
                offer = Offer(f"buy-{key}", table.capitalize(), gear.name, "", cards.price_tag(gear), full)
                yield self._deal(member, offer, {table: (*has, key)}, gear.cp * prices.per_cp)
        for table in () if design.stock else ("weapons", "equipment"):
            has = getattr(design, table)
            for key in dict.fromkeys(has):
                name, place = rules.gear[key].name, has.index(key)
                warning = f"The {name} goes for half of its cost."
                offer = Offer(f"scrap-{key}", "Scrap", f"Scrap {name}", "", warning=warning)
                rest = has[:place] + has[place + 1 :]
                yield self._deal(member, offer, {table: rest}, -scrap_cp(rules, key) * prices.per_cp)

    def offers(self, member: Member) -> list[Offer]:
        return [deal.offer for deal in self._deals(member)]

    def buy(self, member: Member, key: str) -> Member:
        deal = next((deal for deal in self._deals(member) if deal.offer.key == key), None)
        if deal is None or deal.offer.refusal:
            raise Refusal(deal.offer.refusal if deal else "That is not on offer")
        return deal.after

    def refit(self, member: Member, changes: Mapping[str, Any]) -> Refit:
        """A rebuild. Whatever is on both suits is kept, and the rest of the old one is scrapped."""
        rules, prices, old = self.numbers, self.numbers.experience, Built(self.numbers, _design(member))
        fields = (*hangar.stat_fields(), FormField("gundam", "Gundam", "flag"), *hangar.gear_fields(rules))
        allowed = {field.key: changes[field.key] for field in fields if field.key in changes}
        draft = old.design.plain() | old.bare | allowed | {"stock": None, "empty": ()}
        try:
            new = Built(rules, SuitDesign.model_validate(draft, context=rules))
        except ValidationError:
            raise Refusal(f"Stats run from 1 to {TOP_STAT}, and a suit has room for {MOST_ITEMS} of a kind") from None
        scrap = sum(scrap_cp(rules, key) for key in (Counter(old.keys) - Counter(new.keys)).elements())
        spent = sum(rules.gear[key].cp for key in (Counter(new.keys) - Counter(old.keys)).elements())
        spent += rules.gundam.cp * (new.design.gundam and not old.design.gundam)
        budget = rules.building.budget + scrap
        cost, has = prices.rebuild_cp * prices.per_cp, member.purse.get(UPGRADE, 0)
        faults = [
            *["The suit is already in the workshop until after the next battle"] * bool(member.away),
            *[f"A rebuild costs {cost} upgrade experience, and the pilot has {has}"] * (cost > has),
            *[f"Stat points: the old suit's stats come to {old.stat_cp}"] * (new.stat_cp > old.stat_cp),
            *[f"Equipment budget: it spends {spent} cp of {budget}"] * (spent > budget),
            *new.faults(),
        ]
        spare = max(budget - spent, 0) * prices.per_spare_cp
        lines = (
            f"It costs {cost} upgrade experience, and the pilot sits out one battle.",
            f"Stats: {new.stat_cp} of {old.stat_cp} points.",
            f"New equipment: {spent} of {budget} cp ({rules.building.budget}, and {scrap} from scrap).",
            f"The cp left over come back as {spare} upgrade experience.",
        )
        after = _changed(member._replace(design=new.design, away=1), {}, upgrade=spare - cost)
        return Refit(fields, after, lines, tuple(faults))

    def _spoils(self, design: SuitDesign, state: Snapshot, uid: str) -> dict[str, tuple[str, ...]]:
        """A custom suit that walks away keeps what it took from the enemy."""
        parts, kept = state[uid], {"weapons": design.weapons, "equipment": design.equipment}
        for arm in () if design.stock or Disabled in parts else parts[Arms].items:
            table = "weapons" if arm.key in self.numbers.weapons else "equipment"
            if state[arm.owner][Unit].side != parts[Unit].side and len(kept[table]) < MOST_ITEMS:
                kept[table] += (arm.key,)
        return kept

    def reward(self, member: Member, battle: Battle, uid: str) -> tuple[Member, str]:
        rules, design, state, result = self.numbers, _design(member), battle.state, battle.result
        parts, occasion = state[uid], state[BATTLE][Occasion]
        assert result
        if Fuse in parts and parts[Fuse].blown:
            return member._replace(lost=True), "self-destructed, and the pilot is dead"
        side = parts[Unit].side
        pay = wages(rules, occasion, "draw" if result.winner is None else "win" if result.winner == side else "loss")
        pilot = pay.pilot * (design.pilot < TOP_LEVEL)
        beaten = [foe for foe in state.values() if Disabled in foe and foe[Unit].side != side]
        kills = sum(foe[Disabled].by == uid for foe in beaten) * (not occasion.lawn_mowing)
        spoils = self._spoils(design, state, uid)
        dry = [a.key for a in parts[Arms].items if occasion.boss_fight and 0 < rules.gear[a.key].ammo <= a.fired]
        rearmed = Counter(design.empty)  # these began the battle empty
        empty = tuple(((Counter(dry) - rearmed) & Counter(spoils["weapons"])).elements())
        changes = spoils | {"kills": min(design.kills + kills, MOST_KILLS), "empty": empty}
        taken = spoils["weapons"][len(design.weapons) :] + spoils["equipment"][len(design.equipment) :]
        news = [
            "no experience for lawn mowing" if occasion.lawn_mowing else f"+{pilot} pilot, +{pay.upgrade} upgrade exp.",
            *[f"{kills} kill{'s' * (kills > 1)}"] * bool(kills),
            *["now an ace"] * (design.kills < rules.experience.ace <= design.kills + kills),
            *[f"keeps the {rules.gear[key].name}" for key in taken],
            *[f"no ammo for the {rules.gear[key].name} in the next battle" for key in dict.fromkeys(empty)],
            *["exploded, so sits out one battle"] * (Wreck in parts),
        ]
        after = _changed(member, changes, pilot=pilot, upgrade=pay.upgrade)
        return after._replace(away=int(Wreck in parts)), "; ".join(news)
