"""The referee beside a real table, in every rule system."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.bots.players import seat
from game.engine import referee
from game.engine.armory import amended, unamended
from game.engine.battle import Battle
from game.engine.components import BATTLE, Dice, Disabled, Health, Unit, Wreck
from game.engine.orders import AttackOrder, RefereeMove, RefereeRevive, RefereeSet, Refusal
from game.engine.supposing import matchup
from game.files import records
from game.files.scenarios import load_scenario
from game.files.verify import verify
from game.match.match import Match
from game.table.figure import Figure
from tests.staging import SYSTEMS, at, refused, rules_named, stage

every_system = pytest.mark.parametrize("system", SYSTEMS)
# The one-file example leaves out what is optional.
every_shipped_system = pytest.mark.parametrize("system", [system for system in SYSTEMS if system != "potshot"])
ATTACKS = 6


@cache
def fought(system):
    """Bots' play as far as a few attacks."""
    battle = Battle(load_scenario("two-on-two" if system == "falling-stars" else None, rules_named(system)))
    bots = seat(["aggressive", "aggressive"], 0)
    while sum(isinstance(step.order, AttackOrder) for step in battle.steps) < ATTACKS or battle.decision.reaction:
        battle.apply(bots[battle.decision.side].choose(battle))
    return battle


def under_way(system):
    battle = fought(system)
    return battle.at(len(battle.steps) - 1)


def standing(battle, side):
    on_table = {uid: parts for uid, parts in battle.state.items() if Figure in parts and Disabled not in parts}
    return [uid for uid, parts in on_table.items() if parts[Unit].side == side]


def dials(battle, uid):
    with battle.world() as world:
        return {dial.key: dial for dial in referee.dials(world, battle.ruleset, uid)}


def play_on_and_verify(battle, tmp_path, orders=12):
    bots = seat(["quick", "quick"], 0)
    for _ in range(orders):
        if battle.decision:
            battle.apply(bots[battle.decision.side].choose(battle))
    record = records.read(records.Journal.of(battle).save_in(tmp_path))
    assert verify(record).status == "verified" and record.battle().state == battle.state


@every_system
def test_every_stat_of_a_card_can_be_set_and_play_goes_on(system, tmp_path):
    battle = under_way(system)
    for uid in {battle.decision.unit or standing(battle, 0)[0], standing(battle, 1)[-1]}:
        assert {stat.key for stat in battle.card(uid).stats} <= set(dials(battle, uid))
        for key in dials(battle, uid):
            dial = dials(battle, uid).get(key)
            if not dial:  # its turn has been taken away
                continue
            refused(battle, RefereeSet(unit=uid, meter=key, value=dial.most + 1), "must be from")
            value = round(dial.value) + 1 if dial.value + 1 <= dial.most else max(dial.most - 1, min(dial.most, 1))
            before = {stat.key: stat.text for stat in battle.card(uid).stats}
            battle.apply(RefereeSet(unit=uid, meter=key, value=value))
            assert dials(battle, uid)[key].value == value
            if key in before:
                assert {stat.key: stat.text for stat in battle.card(uid).stats}[key] != before[key]
    play_on_and_verify(battle, tmp_path)


@pytest.mark.parametrize("system", [system for system in SYSTEMS if system not in ("potshot", "operational")])
def test_a_weapon_is_changed_for_one_unit_and_its_odds_follow(system):
    battle = fought(system)
    index = next(index for index, step in enumerate(battle.steps) if isinstance(step.order, AttackOrder))
    order = battle.steps[index].order
    battle = battle.at(index - 1)
    others = {uid: battle.card(uid) for uid in battle.state if uid not in (BATTLE, order.unit)}
    line = next(line for line in battle.card(order.unit).weapons if line.key == order.weapon)
    before = battle.preview(order).odds.undefended

    field = "armor" if system == "ogresuit" else "damage"
    dial = dials(battle, order.unit)[f"{order.weapon}-{field}"]
    battle.apply(RefereeSet(unit=order.unit, meter=dial.key, value=dial.most))

    changed = next(line for line in battle.card(order.unit).weapons if unamended(line.key) == order.weapon)
    assert changed.label == line.label and str(dial.most) in changed.detail
    assert battle.preview(replace(order, weapon=changed.key)).odds.undefended.mean_damage > before.mean_damage
    assert {uid: battle.card(uid) for uid in others} == others
    refused(battle, replace(order, weapon=amended(changed.key, field, 1)), ".")


@every_system
def test_a_fallen_unit_is_revived_whole_where_it_fell(system, tmp_path):
    battle = under_way(system)
    side = max(battle.setup.sides, key=lambda side: len(standing(battle, side)))
    uid = next(uid for uid in standing(battle, side) if "hp" in dials(battle, uid))
    figure = battle.state[uid][Figure]
    refused(battle, RefereeRevive(unit=uid), "has not fallen")
    battle.apply(RefereeSet(unit=uid, meter="hp", value=0))
    assert uid not in standing(battle, side)
    battle.apply(RefereeRevive(unit=uid))
    health = battle.state[uid][Health]
    assert uid in standing(battle, side) and battle.state[uid][Figure] == figure and health.left == health.full
    play_on_and_verify(battle, tmp_path)


@pytest.mark.parametrize(
    ("system", "unit", "wound"), [("ogresuit", "guntank", "treads"), ("falling-stars", "drache", "hp")]
)
def test_a_unit_that_was_taken_apart_has_its_first_card_back(system, unit, wound):
    battle = stage([at(unit, 10, 10), at(unit, 20, 10)], [at(unit, 30, 30)], rules=system)
    whole = battle.card("a1")
    for key in (wound, *(key for key in dials(battle, "a1") if key.startswith("part-"))):
        battle.apply(RefereeSet(unit="a1", meter=key, value=0))
    battle.apply(RefereeRevive(unit="a1"))
    assert (battle.card("a1").meters[0], battle.card("a1").weapons) == (whole.meters[0], whole.weapons)


def test_a_wreck_whose_place_is_taken_is_revived_elsewhere():
    battle = stage([at("gundam", 10, 10), at("gundam", 14, 10)], [at("zaku-ii-veteran", 30, 30)])
    battle.apply(RefereeSet(unit="a1", meter="hp", value=0))
    battle.apply(RefereeMove(unit="a2", at=(10, 10)))
    refused(battle, RefereeRevive(unit="a1"), ".")
    battle.apply(RefereeRevive(unit="a1", at=(20, 10)))
    assert battle.state["a1"][Figure].at == (20, 10) and Wreck not in battle.state["a1"]


@every_shipped_system
def test_every_roll_is_asked_for_with_what_it_needs_and_the_record_verifies(system):
    source = fought(system)
    first = next(index for index, step in enumerate(source.steps) if isinstance(step.order, AttackOrder))
    match = Match.begin(source.at(first - 1), ["quick", "quick"])
    battle = match.battle
    rng = Random(0)
    asked = 0
    while asked < 12 and (turn := match.automatic_turn()):
        order = next(order for order in turn.thinking if order)
        faces = []
        while due := battle.roll_due(order, faces):
            asked += 1
            assert due.call.purpose and due.call.needs and (due.call.unit or due.call.side is not None)
            faces += [rng.randint(1, due.sides) for _ in range(due.dice)]
        match.finish_turn(turn, order, faces)
        assert [roll.face for roll in battle.steps[-1].dice] == faces and not battle.state[BATTLE][Dice].typed
    match.journal.wait_for_disk()
    assert asked > 2 and verify(records.read(match.journal.path)).status == "verified"


def test_what_a_roll_is_said_to_need_is_what_it_needs():
    battle = stage([at("gundam", 10, 10)], [at("zaku-ii-veteran", 18, 10, 180)])
    battle.apply(battle.options[0].order)
    battle.apply(RefereeSet(unit="b1", meter="skill", value=0))
    order = AttackOrder("attack", "a1", "b1", "vulcans")
    needed = int(re.fullmatch(r"needs (\d+) or more", battle.roll_due(order).call.needs)[1])
    assert battle.roll_due(order, [needed - 1]) is None
    assert battle.roll_due(order, [needed]).call.unit == "b1"
    match = Match.begin(battle)
    with pytest.raises(Refusal, match="more dice"):
        match.submit(0, match.version, order, faces=[needed])
    assert not battle.state[BATTLE][Dice].typed


@every_shipped_system
def test_the_odds_between_two_units_need_no_turn(system):
    battle = fought(system)
    index = next(index for index, step in enumerate(battle.steps) if isinstance(step.order, AttackOrder))
    order = battle.steps[index].order
    before = battle.at(index - 1)
    real = matchup(before, order.unit, order.target)
    assert real.acting and real.attacks[0].preview.odds.hit > 0
    for other in range(index, len(battle.steps)):  # prompts and other units' turns among them
        state = battle.steps[other].state
        if all(Figure in state[uid] and Disabled not in state[uid] for uid in (order.unit, order.target)):
            assert matchup(battle, order.target, order.unit, state).attacks
    elsewhere = {**before.state, BATTLE: battle.steps[0].state[BATTLE]}
    supposed = matchup(battle, order.unit, order.target, elsewhere)
    assert not supposed.acting and supposed.attacks[0].preview.odds.hit > 0
    assert matchup(before, *standing(before, 0)[:2]).attacks


def test_the_odds_of_a_fresh_turn_are_those_that_it_then_has():
    battle = stage([at("gundam", 10, 10)], [at("zaku-ii-veteran", 18, 10, 90)])
    supposed = matchup(battle, "a1", "b1")
    battle.apply(battle.options[0].order)
    assert matchup(battle, "a1", "b1") == supposed._replace(acting=True) and not supposed.acting
