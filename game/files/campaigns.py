"""A campaign's file: its rules, its roster, its past battles, and the one battle that is still owed its pay.

A battle is entered with a ticket, which its record carries as a note. Paying it and giving up the ticket are one
atomic write, so it is paid exactly once, however and whenever it is finished.
"""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import from_json

from game.engine.campaign import Campaigning, Member, career_of
from game.engine.orders import Refusal
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force
from game.engine.setup import Setup
from game.files import library, records
from game.files.catalog import read_design, ruleset_of
from game.files.document import Document, load_json, read_bytes, text_of
from game.files.folders import claimed, marked, user_folder, write_atomically
from game.schema import Count, Id, InputError, Model, Name, Text

MAGIC = "blindside-campaign"
VERSION = 1
SUFFIX = ".campaign"
NOTE = "campaign"
MOST_MEMBERS = 100
OUR_SIDE = 0
OPENING_LINES = 8  # a record's ticket is noted before its first order


class MemberFile(Model):
    unit: dict[str, Any]
    purse: dict[Id, Annotated[int, Field(ge=0, le=10**9)]]
    battles: Count = 0
    away: Count = 0
    lost: bool = False


class Sortie(Model):
    """A battle that has been entered and not yet paid. `members` are places on the roster, in the force's order."""

    ticket: Annotated[str, Field(pattern="^[0-9a-f]{16,64}$")]
    title: Text
    members: Annotated[tuple[Count, ...], Field(min_length=1, max_length=MOST_MEMBERS)]


class Chapter(Model):
    title: Text
    outcome: Literal["won", "lost", "drawn"]
    verdict: Text
    lines: tuple[Text, ...] = ()


class Stamp(Model):
    """Read first, since a newer format may have keys that this one would refuse."""

    version: Count


class CampaignFile(Model):
    format: str
    version: int
    name: Name
    members: Annotated[tuple[MemberFile, ...], Field(max_length=MOST_MEMBERS)] = ()
    history: tuple[Chapter, ...] = ()
    sortie: Sortie | None = None
    rules: dict[str, Any]


@dataclass(frozen=True)
class Campaign:
    """A campaign as it stands in its file. The functions here that change one save it, and return the new one."""

    path: Path
    name: str
    ruleset: Ruleset
    members: tuple[Member, ...] = ()
    history: tuple[Chapter, ...] = ()
    sortie: Sortie | None = None

    @property
    def career(self) -> Campaigning:
        career = career_of(self.ruleset)
        assert career
        return career

    @property
    def summary(self) -> str:
        return f"{self.name}, {self.progress}"

    @property
    def progress(self) -> str:
        living = sum(not member.lost for member in self.members)
        fought = "1 battle" if len(self.history) == 1 else f"{len(self.history)} battles"
        return f"{living} on the roster, {fought} fought"

    @property
    def ready(self) -> list[int]:
        """Who can fight next. If all are away, the campaign waits for them."""
        living = [place for place, member in enumerate(self.members) if not member.lost]
        return [place for place in living if not self.members[place].away] or living


def folder() -> Path:
    return user_folder("campaigns")


def is_campaign(path: Path) -> bool:
    return marked(path, SUFFIX, MAGIC)


def _stops_early(content: bytes) -> bool:
    """Whether some text that is not JSON is the beginning of some that is."""
    try:
        from_json(content.rstrip(b"\0") or b"{", allow_partial=True)  # a power cut can leave zeros, or nothing
    except ValueError:
        return False
    return not content.rstrip().endswith(b"\n}")


def _parsed(path: Path) -> Document:
    try:
        data = load_json(path).data
    except InputError:
        if path.is_file() and _stops_early(read_bytes(path)):
            raise InputError(f"{path}: this campaign is cut short, so its end is missing. Use a whole copy") from None
        raise
    if not isinstance(data, dict) or data.get("format") != MAGIC:
        raise InputError(f"{path}: this is not a Blindside campaign")
    version = Document({"version": data.get("version")}, path).read(Stamp).version
    if not 1 <= version <= VERSION:
        raise InputError(f"{path}: this campaign is format {version}, and this Blindside reads format {VERSION}")
    return Document(data, path)


def read(path: Path) -> Campaign:
    """Raises InputError for a file that is damaged, or is no campaign."""
    document = _parsed(path)
    stored = document.read(CampaignFile)
    ruleset = ruleset_of(document["rules"])
    if not career_of(ruleset):
        raise document.error(f"{ruleset.rules.name} has no campaigns")
    if stored.sortie:
        places = stored.sortie.members
        if max(places) >= len(stored.members) or len(set(places)) < len(places):
            raise document.error("the battle under way names someone twice, or someone who is not on the roster")
    members = tuple(
        Member(read_design(document.having(m.unit), ruleset), m.purse, m.battles, m.away, m.lost)
        for m in stored.members
    )
    return Campaign(path, stored.name, ruleset, members, stored.history, stored.sortie)


def save(campaign: Campaign) -> Campaign:
    members = [
        {"unit": design.plain(defaults=False), "purse": dict(purse), "battles": battles, "away": away, "lost": lost}
        for design, purse, battles, away, lost in campaign.members
    ]
    data = {
        "format": MAGIC,
        "version": VERSION,
        "name": campaign.name,
        "members": members,
        "history": campaign.history,
        "sortie": campaign.sortie,
        "rules": campaign.ruleset.rules.plain(defaults=False),
    }
    stored = Document(data, campaign.path).read(CampaignFile)  # never write what could not be opened again
    write_atomically(campaign.path, stored.model_dump_json(indent=1) + "\n")
    return campaign


def create(name: str, ruleset: Ruleset) -> Campaign:
    """A new, empty campaign, saved in a file of its own."""
    if not 1 <= len(name) <= 80:
        raise InputError("A campaign's name is 1 to 80 characters")
    if not career_of(ruleset):
        raise InputError(f"{ruleset.rules.name} has no campaigns")
    with claimed(folder(), name, SUFFIX) as path:
        return save(Campaign(path, name, ruleset))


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
    return save(replace(campaign, members=(*campaign.members, campaign.career.recruit(own))))


def dismiss(path: Path, member: Member) -> Campaign:
    campaign = _idle(path)
    members = list(campaign.members)
    if member not in members:
        raise Refusal(f"{member.design.name} has changed in another window; open the campaign again")
    members.remove(member)
    return save(replace(campaign, members=tuple(members)))


def _change(path: Path, place: int, change: Callable[[Campaigning, Member], Member]) -> Campaign:
    campaign = _idle(path)
    members = list(campaign.members)
    if not 0 <= place < len(members) or members[place].lost:
        raise Refusal("That member is no longer with the campaign")
    members[place] = change(campaign.career, members[place])
    return save(replace(campaign, members=tuple(members)))


def buy(path: Path, place: int, key: str) -> Campaign:
    return _change(path, place, lambda career, member: career.buy(member, key))


def refit(path: Path, place: int, changes: dict[str, Any]) -> Campaign:
    def change(career: Campaigning, member: Member) -> Member:
        planned = career.refit(member, changes)
        if planned.faults:
            raise Refusal(planned.faults[0])
        return planned.member

    return _change(path, place, change)


def enter(path: Path, scenario: Setup, places: Sequence[int]) -> tuple[Setup, str]:
    """Send members into a scenario in place of Blue's force. Returns it, and the ticket for its record."""
    campaign = _idle(path)
    if not places or len(set(places)) < len(places) or not set(places) <= set(campaign.ready):
        raise Refusal("Pick at least one member that is ready to fight")
    force = Force(campaign.name, tuple(Entry(campaign.members[place].design) for place in places))
    title = f"{campaign.name[:40]} {len(campaign.history) + 1}: {scenario.name[:30]}"
    sortie = Sortie(ticket=secrets.token_hex(16), title=title, members=tuple(places))
    save(replace(campaign, sortie=sortie))
    return replace(scenario, name=title, forces=(force, *scenario.forces[1:])), sortie.ticket


def call_off(path: Path) -> Campaign:
    """Give up the ticket. The battle's record stays, and can no longer pay."""
    return save(replace(collect(path), sortie=None))


def _mentions(path: Path, ticket: str) -> bool:
    with path.open("rb") as file:
        return ticket in text_of(b"".join(islice(file, OPENING_LINES)))


def record_of(sortie: Sortie, elsewhere: Sequence[Path] = ()) -> records.Record | None:
    """The saved battle that carries the ticket, whatever it is now called. Of several copies, a finished one."""
    found = []
    for path in dict.fromkeys([*elsewhere, *library.saved()]):
        with suppress(InputError, OSError):
            if _mentions(path, sortie.ticket):
                found.append(records.read(path))
    ticketed = [record for record in found if record.notes.get(NOTE) == sortie.ticket]
    ours = [record for record in ticketed if len(record.setup.forces[OUR_SIDE].entries) == len(sortie.members)]
    return max(ours, key=lambda record: (bool(record.battle().result), len(record.steps)), default=None)


def collect(path: Path, elsewhere: Sequence[Path] = ()) -> Campaign:
    """The campaign, with its battle paid if that is now finished. Its record may also be `elsewhere`."""
    campaign = read(path)
    sortie = campaign.sortie
    record = record_of(sortie, elsewhere) if sortie else None
    if not sortie or not record:
        return campaign
    battle = record.battle()
    if not (result := battle.result):
        return campaign
    members = [member._replace(away=max(member.away - 1, 0)) for member in campaign.members]
    lines = []
    for number, place in enumerate(sortie.members, 1):
        veteran = members[place]._replace(battles=members[place].battles + 1, away=0)
        members[place], news = campaign.career.reward(veteran, battle.state, f"a{number}")
        lines.append(f"{veteran.design.name}: {news}"[:2000])
    outcome = {OUR_SIDE: "won", None: "drawn"}.get(result.winner, "lost")
    chapter = Chapter.model_validate(
        {"title": sortie.title, "outcome": outcome, "verdict": result.verdict, "lines": lines}
    )
    return save(replace(campaign, members=tuple(members), history=(*campaign.history, chapter), sortie=None))
