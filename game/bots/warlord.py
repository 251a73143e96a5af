"""A bot's choices between the battles of a war: what to spend on, where to attack, and whom to send."""

from random import Random

from game.engine.war import turns
from game.engine.war.depot import Depot
from game.engine.war.muster import Muster
from game.engine.war.state import War

HOPELESS = 0.6  # the share of the defenders' strength below which it would rather rest
AGAINST_THE_LEADER = 1.5  # how much more it wants the leader's places
SUPPLY_TO_A_STAR = 16
WHIM = 0.3  # how far chance sways its choice of a place
WORTH_RESTORING = 1.5  # a hulk must have so many times the points of the suit that it replaces
SECOND_SQUAD = 1.8  # it recruits until it has so many times the points of the largest battle


def _after(depot: Depot, war: War) -> Depot:
    return Depot(depot.ruleset, war, depot.seat)


def _salvage(depot: Depot) -> Depot:
    """A hulk goes to the pilot with the least suit if it is much better, and is otherwise broken up."""
    while depot.player.hulks:
        hulk = max(depot.player.hulks, key=depot.points)
        pilot = min(depot.player.pilots, key=lambda pilot: depot.points(pilot.design), default=None)
        if pilot and not depot.obstacle(depot.restoring_price(hulk, pilot)):
            restored = depot.outfitting.reseated(hulk, pilot.design)
            if depot.points(restored) > WORTH_RESTORING * depot.points(pilot.design):
                depot = _after(depot, depot.restore(hulk, pilot.name))
                continue
        depot = _after(depot, depot.scrap(hulk))
    return depot


def _repair(depot: Depot) -> Depot:
    for pilot in sorted(depot.player.pilots, key=lambda pilot: -depot.points(pilot.design)):
        if pilot.damage and not depot.obstacle(depot.repair_price(pilot)):
            depot = _after(depot, depot.repair([pilot.name]))
    return depot


def _recruit(depot: Depot, rng: Random) -> Depot:
    theater = depot.war.theater
    enough = SECOND_SQUAD * max(place.points for place in theater.places.values())
    listed = (depot.war.stock[key] for key in theater.recruits)
    designs = [design for design in listed if not depot.recruit_refusal(design)]
    while len(depot.player.pilots) < theater.roster:
        offers = [design for design in designs if not depot.obstacle(depot.recruit_price(design))]
        if not offers or sum(depot.points(pilot.design) for pilot in depot.player.pilots) >= enough:
            break
        depot = _after(depot, depot.recruit(max(offers, key=lambda design: depot.points(design) * rng.random())))
    return depot


def _strength(muster: Muster, seat: int | None) -> float:
    squad = muster.squad(seat, muster.strongest(seat))
    if seat is None:
        return squad.points
    depot = Depot(muster.ruleset, muster.war, seat)
    return sum(map(depot.strength, squad.pilots)) + sum(map(depot.points, squad.levies))


def _odds(muster: Muster) -> float:
    """The attackers' strength over the defenders'. A player is taken to repair a good deal before defending."""
    defense = _strength(muster, muster.defender)
    if muster.defender is not None:
        defense = (defense + muster.limit(muster.defender)) / 2
    return _strength(muster, muster.attacker) / max(defense, 1)


def _prize(muster: Muster) -> float:
    war = muster.war
    prize = muster.place.stars + muster.place.supply / SUPPLY_TO_A_STAR
    leads = muster.defender is not None and war.stars(muster.defender) == max(map(war.stars, war.seats))
    return prize * AGAINST_THE_LEADER if leads else prize


def act(depot: Depot) -> War:
    """The war after that player has spent its supply, and then defended, attacked or rested."""
    seat = depot.seat
    rng = Random(f"warlord {depot.war.seed} {len(depot.war.dispatches)} {seat}")
    depot = _repair(_salvage(depot))
    if clash := depot.war.clash:
        return turns.defend(depot, Muster(depot.ruleset, depot.war, clash.attacker, clash.place).strongest(seat))
    depot = _recruit(depot, rng)
    war = depot.war
    musters = [Muster(depot.ruleset, war, seat, key) for key in war.targets(seat)]
    odds = {muster: _odds(muster) for muster in musters}
    hopeful = [muster for muster in musters if odds[muster] >= HOPELESS or war.round == war.rounds]
    if not hopeful:
        return turns.rest(depot)
    best = max(hopeful, key=lambda muster: _prize(muster) * odds[muster] ** 2 * (1 + WHIM * rng.random()))
    return turns.attack(depot, best.key, best.strongest(seat))
