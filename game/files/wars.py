"""Changing a campaign that is a war. Each change starts from the file, and is saved in one write."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.war import turns
from game.engine.war.aftermath import Aftermath
from game.engine.war.depot import Depot
from game.engine.war.muster import Muster, Squad, sides_of
from game.engine.war.state import War
from game.files import campaign_file
from game.files.campaign_file import Campaign, read, save
from game.files.catalog import load_map, load_theater, roster
from game.files.records import Record
from game.files.scenarios import fresh_seed, mission_fault
from game.files.tickets import record_with
from game.schema import InputError


def create(name: str, ruleset: Ruleset, entrants: Sequence[turns.Entrant], rounds: int | None = None) -> Campaign:
    """A new war, saved in a file of its own. With no `rounds` it lasts as long as its theater says."""
    theater = load_theater(ruleset)
    if not theater:
        raise InputError(f"{ruleset.rules.name} has no map to fight a war on")
    length = theater.rounds if rounds is None else rounds
    war = turns.begin(ruleset, theater, roster(ruleset), entrants, length, fresh_seed())
    return campaign_file.create(name, ruleset, war=war)


def war_in(campaign: Campaign) -> War:
    if not campaign.war:
        raise InputError(f"{campaign.path}: this campaign is not a war")
    return campaign.war


def act(path: Path, seat: int, change: Callable[..., War], *arguments: Any) -> Campaign:
    """Call a method of `Depot` or a function of `turns` for the player in that seat."""
    campaign = read(path)
    return save(replace(campaign, war=change(Depot(campaign.ruleset, war_in(campaign), seat), *arguments)))


def mark_read(path: Path) -> Campaign:
    campaign = read(path)
    return save(replace(campaign, war=war_in(campaign).having(unread=False)))


def hand_over(path: Path, seat: int, bot: str | None) -> Campaign:
    """Have a bot play that seat from now on or, with None, a person."""
    return act(path, seat, lambda depot: depot.war.with_player(seat, depot.player.having(bot=bot)))


def setup_of(campaign: Campaign, muster: Muster, sides: Sequence[Squad]) -> Setup:
    """Raises InputError if the place's map is gone, or does not suit its mission."""
    place = muster.place
    table = load_map(place.map, campaign.ruleset.rules.table)
    if fault := mission_fault(table, place.mission):
        raise InputError(fault)
    return muster.setup(table, sides, f"{campaign.name[:30]} {len(muster.war.dispatches) + 1}: {place.name[:40]}")


def record_of(campaign: Campaign, elsewhere: Sequence[Path] = ()) -> Record | None:
    """That of the battle which is due, if it has been begun."""
    war = war_in(campaign)
    if not war.clash or not war.clash.ticket:
        return None
    sizes = [len(squad.force.entries) for squad in sides_of(campaign.ruleset, war, war.clash)]
    return record_with(war.clash.ticket, elsewhere, sizes)


def collected(campaign: Campaign, elsewhere: Sequence[Path] = ()) -> Campaign:
    """The campaign, with its battle settled if that is now finished."""
    war = war_in(campaign)
    record = record_of(campaign, elsewhere)
    battle = record.battle() if record else None
    if not war.clash or not battle or not battle.result:
        return campaign
    return save(replace(campaign, war=Aftermath(campaign.ruleset, war, war.clash, battle).settled()))
