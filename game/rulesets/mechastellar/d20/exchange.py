"""A volley as a game of dice and choices, with the table left out. It takes the same steps as `volley.py`."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.engine.standing_orders import Answer
from game.engine.views import Odds
from game.rulesets.mechastellar.d20.best_play import BestPlay, Fork, Lottery, Stakes

TARGET = 0  # places in `Exchange.fighters`; any others are the attacker's friends
ATTACKER = 1
DIGITS = 14  # significant digits that sums of chances can be trusted to


class Fighter(NamedTuple):
    hp: int
    skill: int


class Roll(NamedTuple):
    """One roll to hit the fighter `on`. With `Answer.ASK`, Skill Defense is left to its side's best play."""

    on: int
    chance: float
    unsaved: float
    damage: int
    skill_cost: int
    skill_defense: Answer


class Shot(NamedTuple):
    """One attack of a volley. In a Clash, `aimed` has the chance of winning it."""

    aimed: Roll
    counters: tuple[Roll, ...] = ()  # one for each blade that the defender may clash with
    defensive_fire: tuple[Roll, ...] = ()  # one for each gun that it may fire instead
    strays: tuple[Roll, ...] = ()
    blast: tuple[Roll, ...] = ()  # only against those whose fall would end the volley
    price: int | None = None  # of an automatic hit, if the attacker buys them


class Exchange(NamedTuple):
    """`count` attacks: the `opening` one, and then `later` ones. It ends early if all of the `spotters` fall."""

    fighters: tuple[Fighter, ...]
    opening: Shot
    later: Shot
    count: int  # type: ignore[assignment]
    stray_chance: float = 0.0
    spotters: tuple[int, ...] = ()


class Position(NamedTuple):
    """The target's HP goes below zero, since the damage shown counts every attack ordered."""

    fighters: tuple[Fighter, ...]
    left: int
    hit: bool = False
    rolls: tuple[Roll, ...] = ()  # still to come in this attack
    landed: Roll | None = None  # waiting for a choice about Skill Defense


class Solution(NamedTuple):
    """The odds, the most Skill that best play can take from each side, and what each first answer is worth."""

    odds: Odds
    target_spends: int
    attacker_spends: int
    answers: tuple[Stakes, ...]


def _changed(position: Position, who: int, fighter: Fighter) -> Position:
    fighters = (*position.fighters[:who], fighter, *position.fighters[who + 1 :])
    return Position(fighters, position.left, position.hit, position.rolls)


def _pay(position: Position, who: int, points: int) -> Position:
    hp, skill = position.fighters[who]
    return _changed(position, who, Fighter(hp, skill - points))


def _save(position: Position, roll: Roll, share: float) -> Lottery[Position]:
    hp, skill = position.fighters[roll.on]
    left = hp - roll.damage if roll.on == TARGET else max(hp - roll.damage, 0)
    wounded = _changed(position, roll.on, Fighter(left, skill))
    if roll.unsaved == 1:
        return [(share, wounded)]
    return [(share * roll.unsaved, wounded), (share * (1 - roll.unsaved), position)]


def _land(position: Position, roll: Roll, share: float) -> Lottery[Position]:
    if not share:
        return []
    if roll.on == TARGET and not position.hit:
        position = position._replace(hit=True)
    hp, skill = position.fighters[roll.on]
    if skill and skill >= roll.skill_cost:
        if roll.skill_defense is Answer.ASK:
            return [(share, position._replace(landed=roll))]
        if roll.skill_defense.says_yes(lethal=roll.damage >= hp):
            return [(share, _pay(position, roll.on, roll.skill_cost))]
    return _save(position, roll, share)


def _roll(position: Position, roll: Roll, share: float = 1.0) -> Lottery[Position]:
    hits = _land(position, roll, share * roll.chance)
    return hits if roll.chance == 1 else [*hits, (share * (1 - roll.chance), position)]


def _skill_defense(position: Position, roll: Roll) -> Fork[Position]:
    position = position._replace(landed=None)
    cancelled = [(1.0, _pay(position, roll.on, roll.skill_cost))]
    return Fork([_save(position, roll, 1.0), cancelled], attacker_picks=roll.on != TARGET)


def _clash(position: Position, aimed: Roll, counter: Roll) -> Lottery[Position]:
    return [*_land(position, aimed, aimed.chance), *_land(position, counter, counter.chance)]


def _attack(position: Position, shot: Shot, stray_chance: float) -> Fork[Position]:
    """One option for each way of meeting the attack: blades first, and then guns."""
    position = Position(position.fighters, position.left - 1, position.hit, shot.blast)
    astray: list[tuple[float, Position]] = []
    near = [roll for roll in shot.strays if position.fighters[roll.on].hp]
    for roll in near:
        astray += _roll(position, roll, stray_chance / len(near))
    on_target = 1 - stray_chance if near else 1.0

    aimed = shot.aimed
    counters = shot.counters
    if shot.price is not None and position.fighters[ATTACKER].skill >= shot.price:
        position = _pay(position, ATTACKER, shot.price)
        aimed = aimed._replace(chance=1.0)
        counters = ()
    options = [_clash(position, aimed, counter) for counter in counters]
    for fire in shot.defensive_fire:
        unopposed = aimed._replace(chance=1.0)
        options.append(_roll(position._replace(rolls=(unopposed, *position.rolls)), fire))
    return Fork(options or [[*astray, *_roll(position, aimed, on_target)]])


def _follow(exchange: Exchange, position: Position) -> Fork[Position] | Stakes:
    fighters = position.fighters
    if position.landed:
        return _skill_defense(position, position.landed)
    if fighters[ATTACKER].hp and position.rolls:
        roll = position.rolls[0]
        rest = position._replace(rolls=position.rolls[1:])
        return Fork([_roll(rest, roll) if roll.on == TARGET or fighters[roll.on].hp else [(1.0, rest)]])
    seen = not exchange.spotters or any(fighters[who].hp for who in exchange.spotters)
    if fighters[ATTACKER].hp and position.left and seen:
        shot = exchange.opening if position.left == exchange.count else exchange.later
        return _attack(position, shot, exchange.stray_chance)
    hp = fighters[TARGET].hp
    return Stakes(destroy=hp <= 0, damage=exchange.fighters[TARGET].hp - hp, hit=position.hit)


def _tidy(chance: float) -> float:
    return float(f"{chance:.{DIGITS}g}")


def _best_play(exchange: Exchange) -> BestPlay[Position]:
    return BestPlay(Position(exchange.fighters, exchange.count), lambda position: _follow(exchange, position))


@lru_cache(20_000)
def targets_left(exchange: Exchange) -> tuple[tuple[Fighter, float], ...]:
    """Each way in which best play may leave the target, with its chance."""
    found: dict[Fighter, float] = defaultdict(float)
    for position, chance in _best_play(exchange).endings().items():
        found[position.fighters[TARGET]] += chance
    return tuple(found.items())


@lru_cache(20_000)
def solve(exchange: Exchange) -> Solution:
    """The exact outcome of an exchange of one attack or more, when both sides choose as well as they can."""
    play = _best_play(exchange)
    endings = {position: chance for position, chance in play.endings().items() if chance}
    target_hp = exchange.fighters[TARGET].hp
    damage: dict[int, float] = defaultdict(float)
    for position, chance in endings.items():
        damage[target_hp - position.fighters[TARGET].hp] += chance
    stakes = play.stakes[play.start]
    odds = Odds(
        hit=_tidy(stakes.hit),
        destroy=_tidy(stakes.destroy),
        damage=tuple((amount, _tidy(damage[amount])) for amount in sorted(damage)),
    )

    def most_spent(who: int) -> int:
        return exchange.fighters[who].skill - min(position.fighters[who].skill for position in endings)

    return Solution(odds, most_spent(TARGET), most_spent(ATTACKER), tuple(play.first_options()))
