"""The d20 war: its turns, its economy, and its file."""

import json
import shutil
from dataclasses import replace

import pytest

from game.engine.battle import Battle
from game.engine.components import Health
from game.engine.orders import Concede, Refusal
from game.engine.war import turns
from game.engine.war.depot import Depot
from game.engine.war.muster import Muster
from game.files import campaigns, checking, library, records, wars
from game.files.catalog import load_map, load_rules, load_theater, load_unit, roster
from game.files.folders import SHIPPED
from game.files.scenarios import mission_fault, new_battle
from game.lab.wars import fixture_of, let_bots_fight, play_on
from game.match.match import Match
from game.match.notes import PLAYERS
from game.schema import InputError

D20 = load_rules()
THEATER = load_theater(D20)
ROSTER = roster(D20)
PEOPLE = [("Ann", None), ("Bo", None)]


def begun(entrants=PEOPLE, rounds=5):
    return turns.begin(D20, THEATER, ROSTER, entrants, rounds, 1)


def saved(war):
    return campaigns.save(replace(wars.create("Test", D20, PEOPLE), war=war)).path


def battered(war, seat, share):
    depot = Depot(D20, war, seat)
    pilots = [each.having(damage=int(depot.outfitting.health(each.design) * share)) for each in depot.player.pilots]
    return war.with_player(seat, depot.player.having(pilots=tuple(pilots)))


def at_war(war, place="river"):
    muster = Muster(D20, war, 0, place)
    war = turns.attack(Depot(D20, war, 0), place, muster.strongest(0))
    return turns.defend(Depot(D20, war, 1), muster.strongest(1))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_player_starts_with_as_much_and_has_somewhere_to_attack(players):
    war = begun([(f"P{seat}", None) for seat in range(players)])
    assert len({(war.stars(seat), war.income(seat)) for seat in war.seats}) == 1
    names = [pilot.name for player in war.players for pilot in player.pilots]
    assert len(set(names)) == len(names) == players * len(THEATER.company)
    for seat, player in enumerate(war.players):
        assert war.having(holders={player.home: seat}).targets(seat)


def test_the_theater_is_sound():
    assert checking.check(SHIPPED / "rules/mechastellar-d20/theater.yaml")[0] == "theater"
    for place in THEATER.places.values():
        assert not mission_fault(load_map(place.map), place.mission)


@pytest.mark.parametrize("names", [("Ann", "ANN "), ("Ann", ""), ("Ann", "militia"), ("Ann", "x" * 17), ("Ann",)])
def test_players_need_names_of_their_own(names):
    with pytest.raises(InputError):
        begun([(name, None) for name in names])


def test_an_attack_needs_the_turn_a_road_and_a_squad_that_fits():
    war = begun()
    everyone = [pilot.name for pilot in war.players[0].pilots]
    for seat, place, names, words in [
        (1, "crossroads", (), "not Bo's turn"),
        (0, "salt-flats", (), "home"),
        (0, "foundry", (), "already"),
        (0, "broken-field", (), "No road"),
        (0, "hill-fort", everyone[:4], "over the limit"),
        (0, "crossroads", everyone[:1] * 2, "each once"),
    ]:
        with pytest.raises(Refusal, match=words):
            turns.attack(Depot(D20, war, seat), place, names)


def test_damage_is_carried_into_the_battle_and_its_record():
    campaign = campaigns.read(saved(at_war(battered(begun(), 0, 0.5))))
    battle, seats, notes = fixture_of(campaign)
    match = Match.begin(battle, seats, **notes)
    record = records.read(match.journal.path)
    health = record.battle().state["a1"][Health]
    assert health.left * 2 == health.full
    assert record.battle().state["b1"][Health].left == record.battle().state["b1"][Health].full
    assert record.setup.lineup.names == ("Ann", "Bo") and record.notes[PLAYERS] == ["Ann", "Bo"]


@pytest.mark.parametrize("rules", ["mechastellar-d20", "mechastellar-ver10", "mechastellar-ver9"])
def test_a_unit_file_may_begin_damaged_in_every_edition(rules):
    setup = new_battle("skirmish", 1, rules).setup
    force = setup.forces[0]
    hurt = force.entries[0].design.model_copy(update={"damage": 99_999})
    forces = (force._replace(entries=(force.entries[0]._replace(design=hurt),)), setup.forces[1])
    assert Battle(replace(setup, forces=forces)).state["a1"][Health].left == 1
    assert setup.ruleset.designing.sheet(hurt).card.meters[0].left == 1


def test_repairs_cost_by_the_damage_and_less_with_a_workshop():
    war = battered(begun(), 0, 0.5)
    dom = war.players[0].pilots[0]
    without = Depot(D20, war.having(holders={"frost-pass": 0}), 0)
    assert (without.repair_price(dom), Depot(D20, war, 0).repair_price(dom)) == (8, 6)
    player = without.repair([dom.name]).players[0]
    assert (player.pilots[0].damage, player.supply) == (0, THEATER.supply.first - 8)
    with pytest.raises(Refusal, match="costs"):
        Depot(D20, war.with_player(0, war.players[0].having(supply=5)), 0).repair([dom.name])


def test_recruiting_and_refitting_are_paid_for():
    depot = Depot(D20, begun(), 0)
    assert depot.recruit(ROSTER["early-gm"]).players[0].supply == THEATER.supply.first - THEATER.prices.least
    for unit, words in [("zaku-ii-printed", "printed"), ("zeta-gundam", "room"), ("gyan", "costs")]:
        with pytest.raises(Refusal, match=words):
            depot.recruit(load_unit(unit)[1])
    dom = depot.player.pilots[0]
    player = depot.refit(dom.name, {"weapons": ["bazooka", "heat-hawk"], "performance": 5, "pilot": 10}).players[0]
    assert player.pilots[0].design.pilot == dom.design.pilot
    assert player.supply == THEATER.supply.first - THEATER.prices.item - 5


def test_pilots_swap_suits_and_the_damage_stays_with_the_suit():
    war = begun()
    first, *_, last = war.players[0].pilots
    war = war.with_player(0, war.players[0].with_pilot(first.having(damage=100)))
    player = Depot(D20, war, 0).swap(first.name, last.name).players[0]
    now = [(pilot.name, pilot.design.name, pilot.design.pilot, pilot.damage) for pilot in player.pilots]
    assert now[0] == (first.name, last.design.name, first.design.pilot, 0)
    assert now[-1] == (last.name, first.design.name, last.design.pilot, 100)


def test_a_player_with_nothing_is_lent_a_squad_and_one_who_trails_gets_more():
    war = begun()
    war = war.with_player(0, war.players[0].having(pilots=(), supply=0))
    even = Muster(D20, war, 0, "river").squad(0)
    assert 0.5 * even.limit < even.points <= THEATER.militia.levy * even.limit
    losing = war.having(holders=war.holders | {"crossroads": 1})
    muster = Muster(D20, losing, 0, "river")
    assert muster.limit(0) == muster.limit(1) + 3 * THEATER.catch_up.points
    assert muster.squad(0).points > even.points
    assert losing.income(0) == war.income(0) + 3 * THEATER.catch_up.supply
    second_round = turns.rest(Depot(D20, turns.rest(Depot(D20, losing, 0)), 1))
    assert second_round.to_move == (1, 0) and second_round.players[0].supply == losing.income(0)


def test_a_battle_is_settled_once_with_its_damage_experience_and_salvage():
    before = at_war(begun())
    path = saved(before)
    let_bots_fight(campaigns.read(path))
    (record,) = library.saved()
    shutil.copy(record, record.with_name("copy.jsonl"))
    battle = records.read(record).battle()
    war = campaigns.collect(path).war
    assert campaigns.collect(path).war == war and len(war.dispatches) == 1 and war.unread
    holder = 1 if battle.result.winner is None else battle.result.winner
    assert war.holders["river"] == holder
    squad = (before.clash.attackers, before.clash.defenders)[holder]
    for number, name in enumerate(squad, 1):
        health = battle.state[f"{'ab'[holder]}{number}"][Health]
        pilot = war.players[holder].pilot(name)
        assert pilot.damage == health.full - health.left and pilot.experience and len(pilot.deeds) == 2
    assert 0 < sum(pilot.kills for pilot in war.players[holder].pilots) <= THEATER.squad
    (hulk,) = war.players[holder].hulks
    assert war.players[1 - holder].pilot(hulk.pilot_name).design.name == ROSTER[THEATER.reserve].name
    heir = war.players[holder].pilots[-1]
    player = Depot(D20, war, holder).restore(hulk, heir.name).players[holder]
    assert player.pilot(heir.name).design.name == hulk.name and player.hulks == (heir.design,)
    assert player.pilot(heir.name).design.pilot == heir.design.pilot


def test_earned_levels_are_fielded_and_count_for_nothing():
    war = begun()
    dom = war.players[0].pilots[0]
    war = war.with_player(0, war.players[0].with_pilot(dom.having(experience=1000)))
    squad = Muster(D20, war, 0, "river").squad(0, [dom.name])
    assert squad.force.entries[0].design.pilot == dom.design.pilot + THEATER.experience.most_levels
    assert squad.points == Muster(D20, begun(), 0, "river").squad(0, [dom.name]).points


def test_a_battle_that_was_left_is_played_on_and_never_afresh():
    path = saved(at_war(begun()))
    campaign = campaigns.read(path)
    battle, seats, notes = fixture_of(campaign)
    match = Match.begin(battle, seats, **notes)
    assert campaigns.collect(path).war == campaign.war
    with pytest.raises(Refusal, match="Settle the battle"):
        wars.act(path, 0, Depot.recruit, ROSTER["early-gm"])
    match.submit(1, match.version, Concede(side=1))
    match.journal.wait_for_disk()
    let_bots_fight(campaign)
    assert len(library.saved()) == 1
    assert campaigns.collect(path).war.dispatches[0].verdict == "Ann wins: Bo conceded"


def test_taking_every_place_ends_the_war_early():
    war = begun()
    war = war.having(holders=dict.fromkeys(THEATER.places, 0) | {"river": 1, "salt-flats": 1})
    war = turns.withdraw(Depot(D20, turns.attack(Depot(D20, war, 0), "river", ()), 1))
    assert war.over and war.winners == [0]


def test_bots_play_a_short_war_to_its_end():
    path = saved(begun([("A", "quick"), ("B", "cautious")], rounds=2))
    war = play_on(path).war
    assert war.over and len(war.dispatches) == 4 and war == campaigns.read(path).war
    assert len(library.saved()) == sum(bool(dispatch.ticket) for dispatch in war.dispatches) > 0


@pytest.mark.parametrize(
    ("keys", "value", "words"),
    [
        (("holders", "river"), 7, "player who is not in it"),
        (("clash", "place"), "atlantis", "atlantis"),
        (("clash", "attackers"), ["Nobody"], "not on the roster"),
        (("stock", "dom", "weapons"), ["catapult"], "catapult"),
        (("theater", "reserve"), "gyan", "gyan"),
        (("theater", "places", "river", "roads"), ["rivr"], "did you mean"),
    ],
)
def test_a_damaged_war_says_what_is_wrong(keys, value, words):
    path = saved(at_war(begun()))
    data = json.loads(path.read_text())
    part = data["war"]
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = value
    path.write_text(json.dumps(data))
    with pytest.raises(InputError, match=words):
        campaigns.read(path)
