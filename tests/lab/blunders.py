"""Small battles in which the right order is plain."""

from dataclasses import replace

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.components import Health
from game.rulesets.mechastellar.d20.components import Skill
from tests.staging import at, stage


def standoff(dice=None):
    """Two suits in each other's sights, which any hit would destroy. Blue is to act."""
    battle = stage([at("gundam", 18, 24)], [at("gundam", 28, 24, 180)], dice=dice)
    state = dict(battle.state)
    for uid in ("a1", "b1"):
        parts = state[uid]
        state[uid] = parts | {Health: parts[Health]._replace(left=1), Skill: parts[Skill]._replace(left=0)}
    return Battle(battle.setup, battle._dice, [battle.steps[0]._replace(state=state)])


def fire(battle):
    """One shot, with the weapon that is likeliest to hit."""
    orders = [replace(option.order, target=target) for option in battle.options for target in option.targets]
    battle.apply(max(orders, key=lambda order: battle.preview(order).odds.destroy))


def end_turn(battle):
    battle.apply(next(option.order for option in battle.options if option.role == "end"))


def blunder():
    """Blue ends its turn without firing, in its second order."""
    battle = standoff()
    battle.apply(battle.options[0].order)
    end_turn(battle)
    return play_out(battle, seat(("quick", "quick"), 0))
