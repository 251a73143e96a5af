"""How bold a bot is, by nature and as the battle goes."""

from game.engine.advice import Temperament
from game.engine.components import BATTLE, Clock, Health
from game.engine.victory import PROTAGONIST, kills_by_team, leading, result_at_the_limit, scores_by_team
from game.engine.world import World

STEADY = Temperament(caution=0.4, drive=1.0)
CAUTIOUS = Temperament(caution=0.8, drive=0.7)
AGGRESSIVE = Temperament(caution=0.15, drive=1.5)
PATIENCE = 2  # rounds with nobody hurt, after which a side that is not ahead begins to throw caution away
RECKLESS = 6  # the round by which it has none left


def is_ahead(world: World, side: int) -> bool:
    """Whether the side would win if the battle ran out as it stands."""
    victory = world.setup.mission.victory
    team = world.lineup.teams[side]
    if victory == "last-stand":
        return team == PROTAGONIST
    if victory == "breakthrough":
        return team != PROTAGONIST
    if victory == "goals":
        return side in result_at_the_limit(world).winners
    scores = scores_by_team(world)
    return leading(scores if len(set(scores)) > 1 else kills_by_team(world)) == team


def _nobody_is_hurt(world: World) -> bool:
    return all(health.left == health.full for _, health in world.each(Health))


def nerve(world: World, side: int, temperament: Temperament) -> Temperament:
    """The temperament for now. As the limit nears, a side that is ahead takes care and one that is not takes risks."""
    now = world.get(BATTLE, Clock).round
    late = now / world.setup.mission.rounds
    if is_ahead(world, side):
        return Temperament(temperament.caution * (1 + 0.5 * late), temperament.drive)
    caution = temperament.caution * (1 - 0.7 * late)
    if now > PATIENCE and _nobody_is_hurt(world):
        caution *= max(RECKLESS - now, 0) / (RECKLESS - PATIENCE)
    return Temperament(caution, temperament.drive * (1 + 1.5 * late))
