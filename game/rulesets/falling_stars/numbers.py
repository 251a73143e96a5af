"""The schema of a Falling Stars rules file."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.engine.armory import Armory
from game.engine.schemas import Rules
from game.schema import Count, Id, KeyFault, Length, Model, Name, Origin, Slugged, Whole, unknown

STATS = ("armor", "output", "precision", "maneuverability")
MANEUVERS = ("punch", "kick", "body-slam", "head-squeeze", "grapple")
TOP_LEVEL = 12
TOP_STAT = 30
Positive = Annotated[Count, Field(ge=1, le=100)]  # so that no action is free, and nothing is divided by zero
Small = Annotated[Count, Field(le=100)]
Bonus = Annotated[Whole, Field(ge=-100, le=100)]
Rating = Annotated[Whole, Field(ge=1, le=TOP_STAT)]


class Building(Model):
    stat_cp: Small
    spread: Small
    heavy_armor: Small
    budget: Small
    stock_budget: Small
    training_cp: Small
    trained_to: Positive
    newtype_cp: Small
    tolerance: Small
    power: Bonus
    ap: Positive
    most_ap: Positive


class Gundam(Model):
    cp: Small
    least_stat: Small
    least_height: Small
    heavy_armor: Small
    difficulty: Small


class Movement(Model):
    flight: Length
    space: Bonus


class Reach(Model):
    melee: Length
    help: Length
    blast: Length


class Grappling(Model):
    catch_ap: Small
    forfeit_ap: Positive
    margin: Positive
    push_ap: Positive
    rise_ap: Positive
    prone: Bonus


class Hands(Model):
    disarm: Bonus
    retrieve_ap: Positive
    retrieve_total: Small
    contested: Length
    swap_ap: Small
    scatter: Length


class Helping(Model):
    save_ap: Small
    lift_ap: Positive
    leap: Bonus
    shove: Small
    gundam_shove: Small
    gundam_lift: Small
    burden: Bonus
    fall: Small


class HeadOn(Model):
    share: Positive
    destroy: Bonus


class Explosion(Model):
    share: Positive


class SelfDestruct(Model):
    share: Positive
    armor: Small
    keeps: Small
    ap: Positive
    delay: Small


class BossFight(Model):
    tolerance: Positive
    ap: Annotated[Positive, Field(le=10)]
    rage_threshold: Positive
    rage_damage: Small
    experience: Small


class Pay(Model):
    pilot: Small
    upgrade: Small


class Experience(Model):
    win: Pay
    draw: Pay
    loss: Pay
    second_level: Positive
    per_spare_cp: Small
    per_cp: Small
    stat_costs: Annotated[tuple[Small, ...], Field(min_length=1, max_length=TOP_STAT)]
    stat_step: Small
    late_newtype_cp: Small
    rebuild_cp: Small
    ace: Positive


class Twin(Model):
    """What each weapon after the first costs, and the one bonus or the other that it gives."""

    ap: Small
    accuracy: Small = 0
    damage: Small = 0


class Grip(Model):
    """What a hit can be followed with, again and again. Unsoakable damage is flat; other damage adds Power."""

    verb: Name
    ap: Positive
    damage: Small
    unsoakable: bool = False
    cuttable: bool = False


class Rage(Model):
    threshold: Positive
    accuracy: Small
    damage: Small


class Gear(Model):
    """A maneuver, a weapon or a piece of equipment. One with no `damage` deals none on a hit."""

    name: Name
    origin: Origin = "house"
    cp: Small = 0
    mount: Annotated[Literal["none", "hand", "arm", "shoulder", "head", "chest", "remote"], Slugged] = "none"
    output: Small = 0
    damage: Bonus | None = None
    unsoakable: bool = False
    accuracy: Bonus = 0
    ap: Positive = 1
    range: Length = 0
    ammo: Small = 0
    scarce: bool = False  # its ammo runs out even in a boss fight
    rapid: bool = False
    twin: Twin | None = None
    hold: Grip | None = None
    recoil: Small = 0
    blocks: Id | None = None  # `anything`, or a kind of blade, which blocks its own kind
    retrieves: bool = False
    maneuverability: Small = 0
    flight: bool = False
    verniers: bool = False
    rage: Rage | None = None
    style: Annotated[Literal["bullet", "beam", "shell", "missile", "blade"], Slugged] = "blade"
    model: Id | None = None

    @property
    def melee(self) -> bool:
        return self.style == "blade"


class Stock(Model):
    name: Name
    armor: Rating
    output: Rating
    precision: Rating
    maneuverability: Rating
    difficulty: Small = 1
    takes: tuple[Id, ...]


class Numbers(Rules):
    building: Building
    gundam: Gundam
    movement: Movement
    reach: Reach
    cover: Small
    maneuvers: dict[Id, Gear]
    grappling: Grappling
    hands: Hands
    helping: Helping
    head_on: HeadOn
    explosion: Explosion
    self_destruct: SelfDestruct
    boss_fight: BossFight
    experience: Experience
    weapons: Annotated[dict[Id, Gear], AfterValidator(Armory)]
    equipment: dict[Id, Gear]
    stock: dict[Id, Stock]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if set(self.maneuvers) != set(MANEUVERS):
            raise KeyFault("maneuvers", f"the maneuvers are {', '.join(MANEUVERS)}, no more and no fewer")
        for table, taken in (("weapons", {*self.maneuvers}), ("equipment", {*self.maneuvers, *self.weapons})):
            if twice := sorted(taken & getattr(self, table).keys()):
                raise KeyFault(table, f"'{twice[0]}' is already the name of something else")
        for key, weapon in self.weapons.items():
            if weapon.mount == "none":
                raise KeyFault("weapons", f"'{key}' needs a mount, such as hand")
        goods = {*self.weapons, *self.equipment}
        for stock in self.stock.values():
            if missing := sorted(set(stock.takes) - goods):
                raise KeyFault("stock", unknown("weapon or item", missing[0], goods))
        return self

    @cached_property
    def gear(self) -> dict[str, Gear]:
        return Armory(self.maneuvers | self.weapons | self.equipment)

    @cached_property
    def cheapest(self) -> int:
        """With fewer AP than this, a suit can do nothing."""
        costs = (self.grappling.push_ap, self.grappling.rise_ap, self.grappling.forfeit_ap, self.hands.retrieve_ap)
        attacks = [gear.ap for gear in (self.maneuvers | self.weapons).values()]
        return min(*costs, *attacks, self.helping.lift_ap, self.self_destruct.ap)

    def range_of(self, key: str) -> float:
        return self.gear[key].range or self.reach.melee
