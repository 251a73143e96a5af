"""Changing a campaign. Each function saves it, and returns it as it then stands.

A battle is entered with a ticket, which its record carries as a note. Paying it and giving up the ticket are one
atomic write, so it is paid exactly once, however and whenever it is finished.
"""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.engine.campaign import Member, Offer, career_of
from game.engine.contracts import Contract
from game.engine.orders import Refusal
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force
from game.engine.setup import Setup
from game.files import campaign_file, records, wars
from game.files.campaign_file import MOST_MEMBERS, SUFFIX, Campaign, Sortie, Terms, is_campaign, read, save
from game.files.catalog import load_tour
from game.files.folders import newest_first
from game.files.paying import paid, with_deed, withdrawn
from game.files.scenarios import fresh_seed
from game.files.tickets import NOTE, record_with
from game.schema import InputError

__all__ = ["NOTE", "SUFFIX", "Campaign", "Sortie", "is_campaign", "read", "save"]


def create(name: str, ruleset: Ruleset) -> Campaign:
    """A new, empty campaign, saved in a file of its own."""
    if not career_of(ruleset):
        raise InputError(f"{ruleset.rules.name} has no campaigns")
    return campaign_file.create(name, ruleset, seed=fresh_seed(), tour=load_tour(ruleset))


# Each change starts from the file, not from a copy in memory, so that a second window cannot undo a payment.


def _idle(path: Path) -> Campaign:
    campaign = read(path)
    if campaign.sortie:
        raise Refusal(f"Finish {campaign.sortie.title} first, or call it off")
    return campaign


def recruit(path: Path, design: Design) -> Campaign:
    campaign = _idle(path)
    if len(campaign.members) >= MOST_MEMBERS:
        raise Refusal(f"A roster has room for {MOST_MEMBERS}")
    taken = {member.design.name for member in campaign.members}
    names = [design.name, *[f"{design.name[:75]} {number}" for number in range(2, MOST_MEMBERS + 2)]]
    own = design.model_copy(update={"name": next(name for name in names if name not in taken), "rules": ""})
    member = with_deed(campaign.career.recruit(own), f"Joined {campaign.name}")
    return save(replace(campaign, members=(*campaign.members, member)))


def dismiss(path: Path, member: Member) -> Campaign:
    campaign = _idle(path)
    members = list(campaign.members)
    if member not in members:
        raise Refusal(f"{member.design.name} has changed in another window; open the campaign again")
    members.remove(member)
    return save(replace(campaign, members=tuple(members)))


def _changed(campaign: Campaign, place: int, change: Callable[[Member], Member]) -> Campaign:
    members = list(campaign.members)
    if not 0 <= place < len(members) or members[place].lost:
        raise Refusal("That member is no longer with the campaign")
    members[place] = change(members[place])
    return replace(campaign, members=tuple(members))


def _deed_of(offers: Sequence[Offer], key: str) -> str:
    return next(f"{offer.label} ({offer.price})" for offer in offers if offer.key == key)


def buy(path: Path, place: int, key: str) -> Campaign:
    campaign = _idle(path)
    career = campaign.career

    def change(member: Member) -> Member:
        return with_deed(career.buy(member, key), _deed_of(career.offers(member), key))

    return save(_changed(campaign, place, change))


def refit(path: Path, place: int, changes: dict[str, Any]) -> Campaign:
    campaign = _idle(path)

    def change(member: Member) -> Member:
        planned = campaign.career.refit(member, changes)
        if planned.faults:
            raise Refusal(planned.faults[0])
        return with_deed(planned.member, "Rebuilt")

    return save(_changed(campaign, place, change))


def _claimed(campaign: Campaign, items: Sequence[str] | None) -> Campaign:
    spoils = campaign.spoils
    if not spoils:
        return campaign
    if items is None:
        items = spoils.wreckage[: spoils.picks]
    if len(items) > spoils.picks or Counter(items) - Counter(spoils.wreckage):
        raise Refusal(f"The contract allows {spoils.picks} of what was left on the field")
    return replace(campaign, spoils=None, stores=(*campaign.stores, *items))


def claim(path: Path, items: Sequence[str] | None = None) -> Campaign:
    """Take those items of the last battle's wreckage into the stores or, with None, the first that are allowed."""
    return save(_claimed(read(path), items))


def use_salvage(path: Path, place: int, item: str, key: str) -> Campaign:
    campaign = _idle(path)
    career = campaign.career
    if item not in campaign.stores:
        raise Refusal("That is no longer in the stores")
    stores = list(campaign.stores)
    stores.remove(item)

    def change(member: Member) -> Member:
        return with_deed(career.use(member, item, key), _deed_of(career.uses(member, item), key))

    return save(_changed(replace(campaign, stores=tuple(stores)), place, change))


def sign_on_again(path: Path) -> Campaign:
    """Begin another tour with the same roster."""
    campaign = _idle(path)
    if not campaign.ending:
        raise Refusal("This tour is not over")
    return save(replace(campaign, began=len(campaign.history), seed=fresh_seed()))


def with_squad(campaign: Campaign, scenario: Setup, places: Sequence[int]) -> Setup:
    """The scenario with those members in place of Blue's force. Raises InputError if it has more than two sides."""
    if len(scenario.sides) > 2:
        raise InputError(f"{scenario.name} has {len(scenario.sides)} sides, and a campaign's battles have two")
    if not places or len(set(places)) < len(places) or not set(places) <= set(campaign.ready):
        raise Refusal("Pick at least one member that is ready to fight")
    force = Force(campaign.name, tuple(Entry(campaign.members[place].design) for place in places))
    return replace(scenario, forces=(force, *scenario.forces[1:]))


def enter(path: Path, scenario: Setup, places: Sequence[int], contract: Contract | None = None) -> tuple[Setup, str]:
    """Send members into a scenario, which may be that of a `contract`. Returns it, and the ticket for its record."""
    campaign = _claimed(_idle(path), None)
    setup = with_squad(campaign, scenario, places)
    if contract and contract not in campaign.contracts():
        raise Refusal("That contract is no longer on offer; open the campaign again")
    if contract and len(places) > contract.squad:
        raise Refusal(f"This contract has room for {contract.squad}")
    title = f"{campaign.name[:30]} {len(campaign.history) + 1}: {scenario.name[:40]}"
    terms = Terms(risk=contract.risk, finale=contract.finale) if contract else None
    sortie = Sortie(ticket=secrets.token_hex(16), title=title, members=tuple(places), terms=terms)
    save(replace(campaign, sortie=sortie))
    return replace(setup, name=title), sortie.ticket


def call_off(path: Path, elsewhere: Sequence[Path] = ()) -> Campaign:
    """Give up the ticket, so that the battle's record can no longer pay. A contract left after deploying is lost."""
    campaign = collect(path, elsewhere)
    sortie = campaign.sortie
    record = record_of(sortie, elsewhere) if sortie and sortie.terms else None
    if sortie and record and record.battle().round:
        return save(withdrawn(campaign, sortie))
    return save(replace(campaign, sortie=None))


def holder_of(ticket: str) -> Path:
    """The campaign in the usual folder that gave out a ticket. Raises InputError if none did."""
    for path in newest_first("campaigns", SUFFIX):
        with suppress(InputError):
            if read(path).gave(ticket):
                return path
    raise InputError("None of your campaigns is waiting for this battle: it was called off, or its campaign is gone")


def record_of(sortie: Sortie, elsewhere: Sequence[Path] = ()) -> records.Record | None:
    """The saved battle that carries the sortie's ticket."""
    return record_with(sortie.ticket, elsewhere, [len(sortie.members)])


def collect(path: Path, elsewhere: Sequence[Path] = ()) -> Campaign:
    """The campaign, with its battle paid if that is now finished. Its record may also be `elsewhere`."""
    campaign = read(path)
    if campaign.war:
        return wars.collected(campaign, elsewhere)
    sortie = campaign.sortie
    record = record_of(sortie, elsewhere) if sortie else None
    if not sortie or not record:
        return campaign
    battle = record.battle()
    return save(paid(campaign, sortie, battle.state, battle.result)) if battle.result else campaign
