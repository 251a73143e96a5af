"""Dangers besides a plain move and attack: they are counted, or the chance says that it leaves them out."""

import math

import pytest

from game.engine.advice import advisor_of
from game.engine.components import Health, Wreck
from game.engine.orders import AttackOrder, PickOrder, RefereeSet, SeveralOrder
from game.engine.staff import Command
from game.rulesets.ogresuit.components import Machine
from game.table.figure import Figure
from tests.engine.test_threats import suit
from tests.staging import at, stage

ZAKU = "zaku-ii-veteran"
SQUAD = {"name": "Squad", "chassis": "infantry", "primary": "rifles", "squads": 1}


def answer(battle, role):
    while battle.decision and battle.decision.reaction:
        battle.apply(next((option for option in battle.options if option.role == role), battle.options[0]).order)


def pass_blue(battle, uid):
    battle.apply(PickOrder("activate", uid))
    battle.apply(PickOrder("end", uid))


def as_the_dice_give(chance, falls, trials=300):
    seen = sum(map(falls, range(trials))) / trials
    return seen == pytest.approx(chance, abs=3 * math.sqrt(chance * (1 - chance) / trials))


def test_a_suit_that_might_destroy_its_melee_partner_threatens_another():
    battle = stage([at(ZAKU, 10, 24), at(ZAKU, 30, 24)], [at(suit("beam-rifle", "heat-hawk"), 31.6, 24, 180)])
    battle.apply(RefereeSet(unit="a2", meter="hp", value=100))
    battle.apply(RefereeSet(unit="a1", meter="hp", value=100))
    battle.apply(RefereeSet(unit="a1", meter="skill", value=0))
    (threat,) = battle.threats("a1")
    assert threat.proviso.endswith("falls first")
    peril = battle.peril("a1")
    assert peril.least == 0 < peril.most == threat.destroy

    pass_blue(battle, "a1")
    battle.apply(PickOrder("activate", "b1"))
    for seed in range(50):
        fork = battle.fork(seed)
        fork.apply(AttackOrder("attack", "b1", "a2", "fists" if seed % 2 else "heat-hawk"))
        answer(fork, "no")
        if Wreck in fork.state["a2"] and not any(fork.refusal(order) for order in threat.approach[:1]):
            for order in threat.approach:
                fork.apply(order)
            if fork.preview(threat.blows[0].order).odds == threat.odds:
                return
    pytest.fail("it never could")


def beside_a_neighbor(rules):
    """A pod comes nearer until it is a threat to a1, which stands just behind a2."""
    for x in range(46, 10, -2):
        blue = [at(suit("heat-hawk"), 1, 24), at(suit("heat-hawk"), 4.2, 24)]
        battle = stage(blue, [at(suit("missile-pod"), x, 24, 180)], rules=rules)
        battle.apply(RefereeSet(unit="a1", meter="hp", value=100))
        if battle.threats("a1"):
            return battle
    return None


@pytest.mark.parametrize("rules", ["mechastellar-d20", "mechastellar-ver10"])
def test_a_blast_at_a_neighbor_is_listed(rules):
    battle = beside_a_neighbor(rules)
    (threat,) = battle.threats("a1")
    assert threat.blows[0].order.target == "a2"
    assert "aimed at" in threat.proviso
    assert threat.odds.undefended.mean_damage > 0
    assert battle.peril("a1").most == threat.destroy


def test_a_blast_at_a_neighbor_is_as_the_dice_give():
    battle = beside_a_neighbor("mechastellar-d20")
    battle.apply(RefereeSet(unit="a1", meter="skill", value=0))
    (threat,) = battle.threats("a1")
    pass_blue(battle, "a1")
    battle.apply(PickOrder("activate", "b1"))
    for order in threat.approach:
        battle.apply(order)

    def falls(seed):
        fork = battle.fork(seed)
        fork.apply(threat.blows[0].order)
        answer(fork, "yes")
        return Wreck in fork.state["a1"]

    assert 0.1 < threat.destroy < 1
    assert as_the_dice_give(threat.destroy, falls)


def with_an_ambusher(**options):
    lurker = {"unit": suit("beam-rifle", equipment=["ambush"])}
    battle = stage([at(ZAKU, 2, 2), at(ZAKU, 2, 6)], [at(suit("heat-hawk"), 46, 46), lurker], **options)
    battle.apply(PickOrder("ambush", "b2"))
    return battle


def test_the_chance_says_that_it_leaves_out_an_ambusher_once_that_could_come_first(tmp_path):
    assert with_an_ambusher().peril("a1").words == "0% or more"
    (rules := tmp_path / "late.yaml").write_text("extends: mechastellar-d20\nambush: {first-round: 2}")
    battle = with_an_ambusher(rules=rules)
    assert battle.peril("a1").words == "0%"
    battle.apply(PickOrder("activate", "a1"))
    peril = battle.peril("a1")
    assert peril.words == "0% or more"
    assert [hazard.name for hazard in peril.hazards] == ["an ambush"]


def test_a_self_destruct_that_goes_off_before_a_suit_acts_again_is_counted():
    battle = stage(
        [at("stock-zaku", 20, 24), at("stock-zaku", 2, 2)],
        [at("stock-zaku", 23, 24), at("stock-zaku", 46, 46)],
        rules="falling-stars",
    )
    while battle.decision.unit != "b1":
        battle.apply(PickOrder("pass", battle.decision.unit))
    battle.apply(PickOrder("self-destruct", "b1"))
    assert battle.peril("a1").hazards == ()
    perils = []
    while battle.round < 3:
        perils.append(battle.peril("a1"))
        assert battle.peril("a2").hazards == ()
        battle.apply(PickOrder("pass", battle.decision.unit))
    assert battle.state["a1"][Health].left <= 0
    assert perils[-1].most == 1
    assert "self-destruct" in perils[-1].hazards[0].name


def firing_on(target, *guns):
    """Blue's fire phase, with b1 in range of all."""
    blue = [at(gun, 20 + 2.5 * math.cos(number), 20 + 2.5 * math.sin(number)) for number, gun in enumerate(guns)]
    battle = stage(blue, [at(target, 20, 20), at("heavy-tank", 46, 46)], rules="ogresuit")
    battle.apply(PickOrder("end"))
    return battle


def test_guns_that_are_too_weak_alone_are_counted_together():
    battle = firing_on("heavy-tank", SQUAD, SQUAD, SQUAD)
    assert [threat.destroy for threat in battle.threats("b1")] == [0, 0, 0]
    together = battle.preview(SeveralOrder("combine", "a1", "b1", picks=("a1", "a2", "a3"))).odds
    assert battle.peril("b1").least == pytest.approx(together.destroy) == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("target", "guns"),
    [
        ("heavy-tank", ["gev", "gev", "missile-tank"]),
        ("infantry", ["gev", SQUAD, SQUAD, SQUAD, SQUAD]),
        ("zaku-ii", ["gundam", "gm"]),
    ],
)
def test_a_groups_chance_to_destroy_agrees_with_playing_the_command_out(target, guns):
    battle = firing_on(target, *guns)
    command = Command("engage", tuple(f"a{number + 1}" for number in range(len(guns))), "b1")
    staff = advisor_of(battle.ruleset).staff()
    odds = staff.combined(battle, command)

    def falls(seed):
        fork = battle.fork(seed)
        while fork.decision.side == 0 and (order := staff.next_order(fork, command)):
            fork.apply(order)
        return Figure not in fork.state["b1"]

    assert 0.05 < odds.destroy < 0.95
    assert as_the_dice_give(odds.destroy, falls, 200)


def test_a_groups_chance_allows_for_the_best_use_of_a_shield():
    battle = firing_on("gm", "dom")
    battle.apply(RefereeSet(unit="b1", meter="hp", value=1))
    hits = [
        battle.preview(AttackOrder("fire", "a1", "b1", gun)).odds.hit for gun in battle.state["a1"][Machine].weapons
    ]
    none = math.prod(1 - hit for hit in hits)
    only_one = sum(none * hit / (1 - hit) for hit in hits)
    odds = advisor_of(battle.ruleset).staff().combined(battle, Command("engage", ("a1",), "b1"))
    assert odds.destroy == pytest.approx(1 - none - only_one)
