"""The whole battle in a few dozen numbers, as one side sees it. They are the context of each of its decisions."""

import math
from collections.abc import Sequence
from statistics import fmean

from game.bots.ace.field import Field, Fighter
from game.bots.ace.guesses import role_of
from game.bots.ace.networks import Facts
from game.bots.chances import Standing
from game.bots.deliberation import Deliberation
from game.bots.temperaments import is_ahead
from game.engine.victory import broken_through, fighting, holder, scores_by_team
from game.table.scan import IN_THE_OPEN

SPARRING = "sparring"  # in fitting, the fact that the other side is a weaker bot
SAMPLE = 6  # units of each side, which stand for all in a larger battle
SURE = 0.02  # no chance is taken to be nearer than this to 0 or 1
HORIZON = 6  # rounds; an end that is farther off makes no difference
NEAR = 12  # inches


def overview(mind: Deliberation, field: Field, side: int) -> Facts:
    world = mind.world
    setup = mind.battle.setup
    team = setup.lineup.teams[side]
    prospects = field.prospects
    chance = min(max(prospects.plain_chances()[side], SURE), 1 - SURE)
    rounds_to_come = setup.mission.rounds - prospects.round
    rivals = [standing for each, standing in enumerate(prospects.standings) if each != team]
    facts = {
        "always": 1.0,
        role_of(setup.mission, team): 1.0,
        "odds": round(math.log(chance / (1 - chance)), 6),
        "ahead": float(is_ahead(world, side)),
        "late": prospects.round / setup.mission.rounds,
        "rounds-to-come": min(rounds_to_come, HORIZON) / HORIZON,
        "first-round": float(prospects.round == 1),
        "deploying": float(prospects.round == 0),
        "last-round": float(rounds_to_come == 0),
        "last-but-one": float(rounds_to_come == 1),
    }
    facts |= _standings(prospects.standings[team], max(rivals, key=lambda standing: standing.strength))
    facts |= _mission(mind, side, rounds_to_come)
    units = [uid for uid, _ in fighting(world)]
    ours = _sample(field, [uid for uid in units if setup.lineup.teams[world.side(uid)] == team])
    theirs = _sample(field, [uid for uid in units if setup.lineup.teams[world.side(uid)] != team])
    if ours and theirs:
        for whose, force, enemies in (("our", ours, theirs), ("their", theirs, ours)):
            facts |= {f"{whose}-{name}": value for name, value in _position(field, force, enemies).items()}
        facts["turns-in-hand"] = sum(own.ready for own in ours) - sum(foe.ready for foe in theirs)
    return facts


def _sample(field: Field, units: Sequence[str]) -> list[Fighter]:
    return [field.fighter(uid) for uid in units[:: (len(units) - 1) // SAMPLE + 1 or 1]]


def _standings(ours: Standing, theirs: Standing) -> dict[str, float]:
    facts = {
        "lead": (ours.strength - theirs.strength) / (ours.strength + theirs.strength or 1),
        "more-units": float((ours.units > theirs.units) - (ours.units < theirs.units)),
    }
    for whose, standing in (("our", ours), ("their", theirs)):
        facts[f"{whose}-few"] = 1 / max(standing.units, 1)
        facts[f"{whose}-points"] = standing.points
        facts[f"{whose}-strength"] = standing.strength
        facts[f"{whose}-reserves"] = standing.reserves
        facts[f"{whose}-leader"] = standing.leader
        facts[f"{whose}-claim"] = standing.claim / max(standing.units, 1)
    return facts


def _mission(mind: Deliberation, side: int, rounds_to_come: int) -> dict[str, float]:
    world = mind.world
    teams = world.lineup.teams
    victory = world.setup.mission.victory
    if victory == "breakthrough":
        return {"through": broken_through(world) * (-1 if teams[side] else 1)}
    objectives = world.table.objectives
    if victory != "objectives" or not objectives:
        return {}
    scores = list(scores_by_team(world))
    lead = scores.pop(teams[side]) - max(scores)
    holders = [teams[each] for objective in objectives if (each := holder(world, objective)) is not None]
    held = holders.count(teams[side])
    gaining = held - (len(holders) - held)
    at_stake = len(objectives) * (rounds_to_come + 1)
    return {
        "score": max(min(lead / at_stake, 1), -1),
        "gaining": gaining / len(objectives),
        "score-as-it-goes": _softly(lead + gaining * (rounds_to_come + 1), len(objectives)),
    }


def nearness(inches: float) -> float:
    return 1 - _softly(inches, NEAR)


def _softly(amount: float, half: float) -> float:
    """From -1 to 1."""
    return amount / (abs(amount) + half)


def _position(field: Field, force: Sequence[Fighter], enemies: Sequence[Fighter]) -> dict[str, float]:
    """Worths are shares of both forces'."""
    whole = math.fsum(unit.worth for unit in (*force, *enemies)) / 2
    menaces = [field.menace(unit, enemies) / whole for unit in force]
    ready = [menace * unit.ready for menace, unit in zip(menaces, force, strict=True)]
    perils = [1 - math.prod(1 - field.toll(enemy, unit) for enemy in enemies) for unit in force]
    gaps = [min(math.dist(unit.figure.at, enemy.figure.at) for enemy in enemies) for unit in force]
    facts = {
        "ready": fmean(unit.ready for unit in force),
        "menace": math.fsum(menaces),
        "ready-menace": math.fsum(ready),
        "next-menace": max(ready),
        "peril": math.fsum(peril * unit.worth for peril, unit in zip(perils, force, strict=True)) / whole,
        "least-peril": min(perils),
        "leader-peril": max(peril * unit.is_leader for peril, unit in zip(perils, force, strict=True)),
        "nearness": fmean(nearness(gap) for gap in gaps),
        "farthest": _softly(max(gaps), NEAR),
        "stride": _softly(fmean(unit.stride for unit in force), NEAR),
        "firepower": math.fsum(_firepower(field, unit, enemies) for unit in force) / whole,
    }
    if field.world.setup.mission.victory == "objectives" and (objectives := field.world.table.objectives):
        treks = [min(math.dist(unit.figure.at, objective.at) for unit in force) for objective in objectives]
        facts["reach"] = fmean(nearness(trek) for trek in treks)
    return facts


def _firepower(field: Field, unit: Fighter, enemies: Sequence[Fighter]) -> float:
    """The worth that its turn would take from the best place, on average over its enemies."""
    return fmean(
        min(field.threat(unit, enemy).at_best.item(0, IN_THE_OPEN) / field.lethal(unit, enemy), 1) * enemy.worth
        for enemy in enemies
    )


def portrait(field: Field, own: Fighter, foes: Sequence[Fighter]) -> dict[str, float]:
    """What there is to know of the unit that a decision is about."""
    facts = {
        "own-leader": float(own.is_leader),
        "own-worth": own.worth,
        "own-health": own.health,
        "own-reserves": own.reserves,
        "own-turn": own.ready,
        "own-stride": _softly(own.stride, NEAR),
    }
    if foes:
        ours = fmean(field.threat(own, foe).favored_range for foe in foes)
        theirs = fmean(field.threat(foe, own).favored_range for foe in foes)
        facts["own-firepower"] = _firepower(field, own, foes) / own.worth
        facts["own-range"] = _softly(ours, NEAR)
        facts["outranging"] = _softly(ours - theirs, NEAR / 2)
    return facts
