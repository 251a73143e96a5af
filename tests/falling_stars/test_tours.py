"""A campaign's contracts, salvage and endings."""

from dataclasses import replace

import pytest

from game.bots.players import seat
from game.engine.battle import Battle
from game.engine.components import Wreck
from game.engine.contracts import Broker
from game.engine.orders import Concede, RefereeSet, Refusal
from game.files import campaigns, records
from game.files.catalog import load_tour, roster
from game.files.checking import check
from game.files.folders import SHIPPED
from game.files.scenarios import load_scenario
from game.lab.contracts import setup_of
from game.schema import InputError
from tests.benchmarks import tours
from tests.falling_stars.ring import ruleset

WIN = Concede(side=1)
LOSE = Concede(side=0)


@pytest.fixture
def campaign():
    """Its contracts are all duels on one small map."""
    begun = tours.company(1)
    tour = begun.tour.model_copy(update={"jobs": begun.tour.jobs[1:2], "grounds": begun.tour.grounds[4:5]})
    return campaigns.save(replace(begun, tour=tour))


def sent(campaign, risk=0):
    contract = campaign.contracts()[risk]
    setup, ticket = campaigns.enter(campaign.path, setup_of(contract, campaign.ruleset), [0], contract)
    battle = Battle(setup)
    records.Journal.of(battle, campaign=ticket).save_in()
    return battle


def deployed(battle):
    bots = seat(["quick", "quick"], 0)
    while not battle.round:
        battle.apply(bots[battle.decision.side].choose(battle))
    return battle


def after(campaign, *endings, risk=0):
    for ending in endings:
        sent(campaign, risk).apply(ending)
        campaign = campaigns.collect(campaign.path)
    return campaign


def test_the_offers_differ_and_reopening_changes_none():
    campaign = tours.company(1)
    offers = campaign.contracts()
    assert [len({getattr(offer, part).name for offer in offers}) for part in ("job", "risk", "ground")] == [3, 3, 3]
    assert campaigns.read(campaign.path).contracts() == offers != replace(campaign, seed=2).contracts()


def test_a_tour_offers_every_ground_once_and_each_can_be_fought_on(campaign):
    rules = campaign.ruleset
    tour = load_tour(rules)
    broker = Broker(tour, campaign.career, roster(rules), 1, 6)
    offers = [offer for stage in range(tour.contracts + 1) for offer in broker.offers(stage)]
    assert {offer.ground for offer in offers} == {*tour.grounds, tour.finale.ground}
    for offer in offers:
        setup = campaigns.with_squad(campaign, setup_of(offer, rules), [0])
        assert Battle(setup).decision and setup.table.objectives
        assert not any(rules.designing.sheet(entry.design).faults for entry in offer.enemy.entries)


def test_enemies_keep_up_with_the_most_practiced_pilot(campaign):
    def strengths(battles):
        veteran = campaign.members[0]._replace(battles=battles)
        offers = replace(campaign, members=(veteran,)).contracts()
        return [campaign.ruleset.designing.points(offer.enemy) for offer in offers]

    for green, seasoned, old in zip(strengths(0), strengths(3), strengths(9), strict=True):
        assert green < seasoned < old


@pytest.mark.parametrize(("ending", "pay"), [(WIN, (10, 20)), (LOSE, (3, 4))])
def test_only_a_win_earns_the_bonus_that_the_card_promised(campaign, ending, pay):
    contract = campaign.contracts()[2]
    assert campaign.career.terms(contract.enemy, contract.risk.bonus) == "+10 pilot, +20 upgrade exp."
    before = campaign.members[0].purse
    purse = after(campaign, ending, risk=2).members[0].purse
    assert tuple(purse[kind] - before[kind] for kind in before) == pay


def test_salvage_is_claimed_once_and_fitted_for_half_price(campaign):
    battle = deployed(sent(campaign, 1))
    battle.apply(RefereeSet(unit="b1", meter="hp", value=0))
    enemy = battle.setup.forces[1].entries[0].design
    spoils = campaigns.collect(campaign.path).spoils
    assert sorted(spoils.wreckage) == sorted((*enemy.weapons, *enemy.equipment)) and spoils.picks == 2
    exploded = {**battle.state, "b1": {**battle.state["b1"], Wreck: None}}
    assert not campaign.career.wreckage(exploded, 0)
    for greedy in (spoils.wreckage, ["defensors"]):
        with pytest.raises(Refusal, match="allows 2"):
            campaigns.claim(campaign.path, greedy)
    campaigns.claim(campaign.path, spoils.wreckage[-1:])
    rich = campaigns.claim(campaign.path)
    assert rich.stores == spoils.wreckage[-1:]

    campaigns.save(replace(rich, stores=("missiles",)))
    fitted = campaigns.use_salvage(campaign.path, 0, "missiles", "fit-missiles").members[0]
    assert "missiles" in fitted.design.weapons and rich.members[0].purse["upgrade"] - fitted.purse["upgrade"] == 10
    assert fitted.deeds[-1] == "Fit the Missiles (10 upgrade exp.)"
    with pytest.raises(Refusal, match="no longer in the stores"):
        campaigns.use_salvage(campaign.path, 1, "missiles", "break-missiles")


def test_the_finale_stays_on_offer_until_it_is_won(campaign):
    campaign = after(campaign, *[WIN] * 6, LOSE)
    assert (campaign.stage, campaign.defeats, [c.finale for c in campaign.contracts()]) == ("The finale", 1, [True])
    with pytest.raises(Refusal, match="not over"):
        campaigns.sign_on_again(campaign.path)
    campaign = after(campaign, WIN)
    assert campaign.ending == "won" and not campaign.contracts()


def test_a_side_battle_does_not_count(campaign):
    setup, ticket = campaigns.enter(campaign.path, load_scenario("duel", ruleset()), [0])
    records.Journal.of(battle := Battle(setup), campaign=ticket).save_in()
    battle.apply(LOSE)
    campaign = campaigns.collect(campaign.path)
    assert (len(campaign.history), campaign.defeats, campaign.stage) == (1, 0, "Contract 1 of 6")


def test_calling_off_is_a_defeat_only_after_deploying(campaign):
    sent(campaign)
    assert not campaigns.call_off(campaign.path).history
    deployed(sent(campaign))
    left = campaigns.call_off(campaign.path)
    assert left.defeats == 1 and left.members == campaign.members


def test_a_contract_that_has_passed_or_a_squad_that_is_too_large_is_refused(campaign):
    old = campaign.contracts()[2]
    scenario = setup_of(old, campaign.ruleset)
    with pytest.raises(Refusal, match="room for 1"):
        campaigns.enter(campaign.path, scenario, [0, 1], old)
    after(campaign, WIN)
    with pytest.raises(Refusal, match="no longer on offer"):
        campaigns.enter(campaign.path, scenario, [0], old)


@pytest.mark.parametrize(
    ("typed", "words"),
    [("style: city, map: foundry}", "either a 'map' or a 'style'"), ("stile: city}", "did you mean 'style'")],
)
def test_a_bad_tour_gets_one_message(tmp_path, typed, words):
    path = tmp_path / "tour.yaml"
    path.write_text((SHIPPED / "rules/falling-stars/tour.yaml").read_text().replace("style: city}", typed, 1))
    with pytest.raises(InputError, match=f"line .*{words}"):
        check(path)
