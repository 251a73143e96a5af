"""The attacks that any unit could make on any other from where they stand, whoever's turn it is."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.battle import BEGIN, Battle
from game.engine.components import BATTLE, Clock, Snapshot, Unit
from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder
from game.engine.steps import Step
from game.engine.views import Preview
from game.engine.world import World


class Supposed(NamedTuple):
    """One weapon's attack, with as many shots as can be paid for."""

    label: str
    shots: int
    preview: Preview


class Matchup(NamedTuple):
    """The attacks, best first. Unless the attacker is `acting` now, they are those of a fresh turn."""

    attacks: list[Supposed]
    acting: bool


def _standing_at(battle: Battle, state: Snapshot) -> Battle:
    return Battle(battle.setup, steps=[Step(BEGIN, None, (), (), state)])


def _at_rest(battle: Battle, state: Snapshot) -> Snapshot:
    """Without whatever is half done or has ended, which a battle that has only just begun has none of."""
    lasting = battle.steps[0].state[BATTLE]
    shared = {kind: part for kind, part in state[BATTLE].items() if kind in lasting}
    return state | {BATTLE: shared | {Clock: Clock(max(shared[Clock].round, 1))}}


def _opposed(battle: Battle, state: Snapshot, attacker: str, target: str) -> Snapshot:
    """A friend is taken to be an enemy."""
    unit = state[target][Unit]
    rivals = battle.setup.lineup.rivals(state[attacker][Unit].side)
    if unit.side in rivals:
        return state
    turncoat = unit._replace(side=rivals[0])
    return state | {target: state[target] | {Unit: turncoat}}


def _supposed(battle: Battle, option: Option, order: AttackOrder) -> Supposed:
    preview = Preview(option.refusal) if option.refusal else battle.preview(replace(order, shots=option.most))
    return Supposed(option.label, option.most, preview)


def _attacks(battle: Battle, attacker: str, target: str) -> list[Supposed]:
    found = []
    for option in battle.options:
        order = option.order
        if option.kind is Kind.AIM and isinstance(order, AttackOrder) and order.unit == attacker:
            found.append(_supposed(battle, option, replace(order, target=target)))
    return [attack for attack in found if attack.preview.odds or attack.preview.refusal]


def _merit(attack: Supposed) -> tuple[float, ...]:
    odds = None if attack.preview.refusal else attack.preview.odds
    return (odds.destroy, odds.mean_damage, odds.undefended.mean_damage) if odds else (-1,)


def matchup(battle: Battle, attacker: str, target: str, state: Snapshot | None = None) -> Matchup:
    """Between two units on the table, in the battle's present state or in another `state` of it. Nothing changes."""
    state = _opposed(battle, state or battle.state, attacker, target)
    now = _standing_at(battle, state)
    attacks = _attacks(now, attacker, target) if now.decision and not now.decision.reaction else []
    acting = any(not attack.preview.refusal for attack in attacks)
    if not acting:
        with World(battle.setup, _at_rest(battle, state)) as world:
            turns = [world.snapshot() for _ in battle.ruleset.playing.fresh_turn(world, attacker)]
        attacks = [attack for turn in turns for attack in _attacks(_standing_at(battle, turn), attacker, target)]
    return Matchup(sorted(attacks, key=_merit, reverse=True), acting)
