"""Beginning a war, and taking turns in it. Each function returns the war as it then is, or raises a Refusal."""

import secrets
from collections.abc import Mapping, Sequence
from random import Random

from game.engine.orders import Refusal
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.engine.sides import LONGEST_NAME
from game.engine.war.depot import Depot
from game.engine.war.muster import Muster
from game.engine.war.state import Clash, Dispatch, Player, War
from game.engine.war.theater import LONGEST_WAR, Theater
from game.schema import InputError, one_line

Entrant = tuple[str, str | None]
"""A player's name, and the bot that plays for them if one does."""


def entry_fault(theater: Theater, entrants: Sequence[Entrant], rounds: int) -> str:
    """Why those players cannot begin a war, or nothing."""
    names = [one_line(name).casefold() for name, _ in entrants]
    if not theater.start(len(entrants)):
        return f"{theater.name} has no start for {len(entrants)} players"
    if not all(1 <= len(one_line(name)) <= LONGEST_NAME for name, _ in entrants):
        return f"A player's name is 1 to {LONGEST_NAME} characters"
    if len({*names, theater.militia.name.casefold()}) <= len(names):
        return f"Each player needs a name of their own, and {theater.militia.name} is taken"
    return "" if 1 <= rounds <= LONGEST_WAR else f"A war lasts 1 to {LONGEST_WAR} rounds"


def begin(
    ruleset: Ruleset,
    theater: Theater,
    roster: Mapping[str, Design],
    entrants: Sequence[Entrant],
    rounds: int,
    seed: int,
) -> War:
    """Raises InputError if the players, or the units that the theater names, will not do."""
    if fault := entry_fault(theater, entrants, rounds):
        raise InputError(fault)
    if missing := [key for key in theater.units if key not in roster]:
        raise InputError(f"{theater.name} needs the unit {missing[0]}, which these rules cannot field")
    hands = theater.start(len(entrants)) or ()
    war = War(
        theater=theater,
        stock={key: roster[key].model_copy(update={"rules": ""}) for key in theater.units},
        seed=seed,
        rounds=rounds,
        players=tuple(
            Player(name=one_line(name), bot=bot, home=hand[0], supply=theater.supply.first)
            for (name, bot), hand in zip(entrants, hands, strict=True)
        ),
        holders={key: seat for seat, hand in enumerate(hands) for key in hand},
        to_move=tuple(range(len(entrants))),
    )
    for seat in war.seats:
        for key in theater.company:
            war = war.with_player(seat, Depot(ruleset, war, seat).joined_by(war.stock[key]))
    return war


def _next_round(war: War) -> War:
    """The leader moves first, which leaves the last word to whoever trails. Lots settle a tie."""
    rng = Random(f"order {war.seed} {war.round}")
    order = sorted(war.seats, key=lambda seat: (war.standing(seat), rng.random()), reverse=True)
    players = tuple(player.having(supply=player.supply + war.income(seat)) for seat, player in enumerate(war.players))
    return war.having(round=war.round + 1, to_move=tuple(order), players=players)


def turn_over(war: War, dispatch: Dispatch) -> War:
    """The war ends after its last round, or as soon as one player holds all that can be taken."""
    war = war.having(clash=None, to_move=war.to_move[1:], dispatches=(*war.dispatches, dispatch))
    holders = {war.holders.get(key) for key in war.theater.places if not war.is_home(key)}
    if len(holders) == 1 and None not in holders:
        return war.having(to_move=())
    return war if war.to_move or war.round >= war.rounds else _next_round(war)


def _check_turn(war: War, seat: int) -> None:
    if war.clash or war.deciding != seat:
        raise Refusal(f"It is not {war.name_of(seat)}'s turn to attack")


def _attack_on(war: War, seat: int) -> Clash:
    if not war.clash or war.deciding != seat:
        raise Refusal(f"{war.name_of(seat)} has no attack to answer")
    return war.clash


def _ticketed(clash: Clash) -> Clash:
    return clash.having(ticket=secrets.token_hex(16))


def attack(depot: Depot, key: str, names: Sequence[str]) -> War:
    war, seat = depot.war, depot.seat
    _check_turn(war, seat)
    if fault := war.obstacle(seat, key) or Muster(depot.ruleset, war, seat, key).fault(seat, names):
        raise Refusal(fault)
    clash = Clash(place=key, attacker=seat, defender=war.holders.get(key), attackers=tuple(names))
    return war.having(clash=_ticketed(clash) if clash.defender is None else clash)


def rest(depot: Depot) -> War:
    war, seat = depot.war, depot.seat
    _check_turn(war, seat)
    return turn_over(depot.rested(), Dispatch(round=war.round, player=seat, headline=f"{war.name_of(seat)} rests"))


def defend(depot: Depot, names: Sequence[str]) -> War:
    war, seat = depot.war, depot.seat
    clash = _attack_on(war, seat)
    if fault := Muster(depot.ruleset, war, clash.attacker, clash.place).fault(seat, names):
        raise Refusal(fault)
    return war.having(clash=_ticketed(clash.having(defenders=tuple(names))))


def withdraw(depot: Depot) -> War:
    """Give up the place that is attacked, without a battle."""
    war = depot.war
    clash = _attack_on(war, depot.seat)
    dispatch = Dispatch(
        round=war.round,
        player=clash.attacker,
        headline=f"{war.name_of(clash.attacker)} takes {war.theater.places[clash.place].name}",
        verdict=f"{depot.player.name} withdrew without a battle",
    )
    return turn_over(war.having(holders=war.holders | {clash.place: clash.attacker}), dispatch)
