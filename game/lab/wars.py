"""A war's battles: opening the one that is due, and having bots play it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.bots import warlord
from game.bots.players import PERSON, seat
from game.engine.battle import Battle
from game.engine.war.muster import Muster
from game.files import campaigns, wars
from game.files.campaigns import Campaign
from game.files.records import Journal
from game.files.tickets import NOTE
from game.lab.contracts import BOT
from game.match.notes import PLAYERS
from game.schema import InputError


class Fixture(NamedTuple):
    """A battle at its first decision, who plays each side, and the notes for its record."""

    battle: Battle
    seats: tuple[str, ...]
    notes: dict[str, Any]


def fixture_of(campaign: Campaign) -> Fixture:
    """The battle that is due. Raises InputError if none is, or if it cannot be set up."""
    war = wars.war_in(campaign)
    clash = war.clash
    if not clash or not clash.ticket:
        raise InputError("No battle is due")
    muster = Muster(campaign.ruleset, war, clash.attacker, clash.place)
    sides = muster.sides(clash.attackers, clash.defenders)
    setup = wars.setup_of(campaign, muster, sides)
    seats = tuple(BOT if squad.seat is None else war.players[squad.seat].bot or PERSON for squad in sides)
    return Fixture(Battle(setup), seats, {NOTE: clash.ticket, PLAYERS: list(setup.names)})


def let_bots_fight(
    campaign: Campaign, elsewhere: Sequence[Path] = (), progress: Callable[[float], object] = lambda _: None
) -> None:
    """Play the battle that is due to its end, in a record that `campaigns.collect` then settles.

    A bot stands in for any person. A battle that has been begun is played on from where it stands.
    """
    battle, seats, notes = fixture_of(campaign)
    names = [BOT if name == PERSON else name for name in seats]
    if record := wars.record_of(campaign, elsewhere):
        battle = record.battle()
    journal = Journal.resume(record, battle) if record else Journal.of(battle, seats=names, **notes)
    bots = seat(names, battle.setup.seed)
    while decision := battle.decision:
        progress(battle.round / (battle.setup.mission.rounds + 1))
        battle.apply(bots[decision.side].choose(battle))
    if not record:  # only now, so that a battle which is stopped leaves nothing for Continue to offer
        journal.save_in(name=battle.setup.name)
    if journal.error:
        raise InputError(f"The battle's record could not be saved: {journal.error}")


def let_a_bot_decide(path: Path) -> Campaign:
    """Have the bot that must attack or defend do so, if one must."""
    campaign = campaigns.read(path)
    deciding = wars.war_in(campaign).bot_deciding
    return campaign if deciding is None else wars.act(path, deciding, warlord.act)


def play_on(path: Path) -> Campaign:
    """Take the bots' turns and play their battles, until a person is needed or the war is over."""
    while True:
        campaign = campaigns.collect(path)
        war = wars.war_in(campaign)
        if war.bot_deciding is not None:
            let_a_bot_decide(path)
        elif war.bots_must_fight:
            let_bots_fight(campaign)
        else:
            return campaign
