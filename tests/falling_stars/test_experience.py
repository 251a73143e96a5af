import pytest

from game.engine.orders import Concede, Refusal
from game.rulesets.falling_stars.experience import level_cost, stat_cost
from tests.falling_stars.ring import HIT, MISS, arms, blow, choose, design, duel, fight, referee, ruleset, suit

GM = {"stock": "gm", "armor": 5, "output": 6}


def member(pilot_exp=0, upgrade=0, **changes):
    return ruleset().career.recruit(design(**changes))._replace(purse={"pilot": pilot_exp, "upgrade": upgrade})


def paid(battle, **changes):
    return ruleset().career.reward(member(**changes), battle.state, "a1")[0]


def test_spare_cp_are_doubled():
    assert ruleset().career.recruit(design(weapons=["beam-rifle"])).purse == {"pilot": 0, "upgrade": 32}


def test_the_costs_in_the_text():
    rules = ruleset().rules
    assert [level_cost(rules, level) for level in range(1, 7)] == [4, 6, 9, 14, 21, 32]
    assert [stat_cost(rules, value) for value in range(3, 13)] == [5, 5, 7, 8, 9, 10, 11, 13, 15, 17]


@pytest.mark.parametrize(
    ("billing", "loser", "pay"),
    [
        ("regular", "orange", (5, 8)),
        ("regular", "blue", (3, 4)),
        ("regular", "", (4, 6)),
        ("boss", "orange", (10, 16)),
        ("boss", "blue", (6, 6)),
        ("boss", "", (8, 12)),
        ("fodder", "orange", (0, 0)),
    ],
)
def test_what_a_battle_pays(billing, loser, pay):
    battle = duel(theirs={"billing": billing}, rounds=1)
    battle.apply(Concede(side=["blue", "orange"].index(loser))) if loser else choose(battle, "Pass", "Pass")
    assert tuple(paid(battle).purse.values()) == pay


@pytest.mark.parametrize(
    ("key", "left", "field", "value"),
    [
        ("level", (46, 50), "pilot", 2),
        ("armor", (50, 42), "armor", 7),
        ("newtype", (50, 15), "newtype", True),
        ("buy-shield", (50, 35), "equipment", ("shield",)),
        ("scrap-beam-saber", (50, 65), "weapons", ()),
    ],
)
def test_spending(key, left, field, value):
    after = ruleset().career.buy(member(50, 50, weapons=["beam-saber"]), key)
    assert (tuple(after.purse.values()), getattr(after.design, field)) == (left, value)


@pytest.mark.parametrize(
    ("who", "key", "words"),
    [
        ({"pilot_exp": 3}, "level", "costs 4"),
        ({"pilot_exp": 9999, "pilot": 12}, "level", "not on offer"),
        ({"upgrade": 99, "precision": 3}, "output", "Stat spread"),
        (GM | {"weapons": ["vulcans"]}, "scrap-vulcans", "not on offer"),
    ],
)
def test_what_cannot_be_bought(who, key, words):
    with pytest.raises(Refusal, match=words):
        ruleset().career.buy(member(**who), key)


def test_a_rebuild_reshuffles_the_stats_and_has_18_cp_and_the_scrap():
    old = member(0, 40, weapons=["beam-saber", "vulcans"], pilot=2)
    new = {"armor": 7, "output": 6, "pilot": 3, "weapons": ["vulcans", "beam-rifle", "beam-rifle", "heat-rod"]}
    plan = ruleset().career.refit(old, new)
    assert not plan.faults and (plan.member.purse["upgrade"], plan.member.away, plan.member.design.pilot) == (0, 1, 2)
    assert "22 cp of 21" in ruleset().career.refit(old, new | {"equipment": ["verniers"]}).faults[0]
    assert "come to 25" in ruleset().career.refit(old, {"armor": 7}).faults[0]
    assert "workshop" in ruleset().career.refit(plan.member, {}).faults[0]
    assert "costs 40" in ruleset().career.refit(member(0, 39), {}).faults[0]


def test_the_fifth_kill_makes_an_ace_and_a_taken_weapon_is_kept():
    battle = fight([suit(10)], [suit(12, weapons=["bazooka"]), suit(30)], *HIT)
    referee(battle, "b1", "hp", 1)
    battle.apply(blow("punch"))
    choose(battle, "Stay alive", "Pass", "Take")
    battle.apply(Concede(side=1))
    assert ["Ace" in ruleset().designing.sheet(paid(battle, kills=k).design).card.subtitle for k in (3, 4)] == [
        False,
        True,
    ]
    assert paid(battle).design.weapons == ("bazooka",) and paid(battle, **GM).design.weapons == ()


def test_a_weapon_fired_to_its_limit_in_a_boss_fight_is_empty_afterward():
    battle = duel(*MISS * 4, 1, 2, ours={"weapons": ["bazooka"]}, theirs={"billing": "boss"})
    battle.apply(blow("bazooka"))
    choose(battle, "Pass")
    for _ in range(3):
        battle.apply(blow("bazooka"))
    battle.apply(Concede())
    assert paid(battle, weapons=["bazooka"]).design.empty == ("bazooka",)


def test_a_pilot_who_self_destructs_is_dead_and_one_who_is_blown_up_sits_out():
    battle = duel(6, 1, rounds=2)
    referee(battle, "b1", "hp", 1)
    choose(battle, "Self-destruct", "Pass", "Pass", "Pass", "Pass")
    other = ruleset().career.reward(member(), battle.state, "b1")[0]
    assert paid(battle).lost and (other.lost, other.away) == (False, 1)


def test_only_the_copy_that_ran_dry_starts_empty():
    battle = duel(ours={"weapons": ["missiles"] * 2, "empty": ["missiles"]})
    assert [arm.fired for arm in arms(battle, "a1")] == [3, 0]


def test_a_weapon_is_rearmed_after_the_battle_that_it_began_empty():
    gear = {"weapons": ["missiles", "bazooka"], "empty": ["missiles", "bazooka"]}
    battle = duel(ours=gear, theirs={"billing": "boss"})
    battle.apply(Concede())
    assert paid(battle, **gear).design.empty == ()


def test_a_stat_on_offer_is_one_more_than_the_card_shows():
    offers = ruleset().career.offers(member(equipment=["flight-engines"]))
    assert next(offer.label for offer in offers if offer.key == "maneuverability") == "Maneuverability 8"


def test_an_illegal_design_cannot_join():
    with pytest.raises(Refusal, match="Stat spread"):
        member(precision=1)


def test_a_recruit_in_a_stock_suit_can_borrow_and_its_pay_goes_to_the_debts_first():
    career = ruleset().career
    debtor = member(**GM)
    for key in ("borrow-level", "borrow-level", "borrow-newtype"):
        debtor = career.buy(debtor, key)
    assert (debtor.design.pilot, debtor.design.newtype) == (3, True)
    assert debtor.purse == {"pilot": 0, "upgrade": 0, "pilot-debt": 4 + 6, "upgrade-debt": 25}
    assert not [offer for offer in career.offers(debtor) if not offer.refusal]
    with pytest.raises(Refusal, match="debt of 25 upgrade"):
        career.buy(debtor, "buy-vulcans")
    won = duel()
    won.apply(Concede(side=1))
    for _ in range(3):
        debtor, news = career.reward(debtor, won.state, "a1")
    assert debtor.purse == {"pilot": 5, "upgrade": 0, "upgrade-debt": 1} and "still owes 1 upgrade" in news


def test_no_credit_for_a_custom_suit_or_after_the_first_battle():
    for pilot in (member(), member(**GM)._replace(battles=1)):
        assert "On credit" not in {offer.section for offer in ruleset().career.offers(pilot)}


def test_an_ace_is_awarded_one_suit_which_takes_over_the_hand_weapons_that_it_can_use():
    career = ruleset().career
    old = {"weapons": ["beam-rifle", "vulcans", "machine-gun"], "equipment": ["binders"], "pilot": 2}
    with pytest.raises(Refusal, match="not on offer"):
        career.buy(member(kills=4, **old), "award-gouf")
    ace = career.buy(member(kills=5, **old), "award-gouf")
    assert ace.design.weapons == ("gatling", "machine-gun", "heat-blade", "heat-rod", "beam-rifle")
    assert (ace.design.stock, ace.design.equipment, ace.design.pilot) == ("gouf", ("shield",), 2)
    assert "Awarded suits" not in {offer.section for offer in career.offers(ace)}
