"""A campaign's file: its rules, its tour, its roster, its past battles, and the one that is still owed its pay."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import from_json

from game.engine.campaign import Campaigning, Member, career_of
from game.engine.contracts import Broker, Contract
from game.engine.ruleset import Ruleset
from game.engine.tours import Outcome, Risk, Tour
from game.engine.war.outfitting import outfitting_of
from game.engine.war.state import Ticket, War
from game.files import migrations
from game.files.catalog import load_tour, read_design, roster, ruleset_of
from game.files.document import Document, load_json, read_bytes
from game.files.folders import claimed, marked, user_folder, write_atomically
from game.schema import Count, Id, InputError, Model, Name, Text

MAGIC = "blindside-campaign"
VERSION = 2
SUFFIX = ".campaign"
MOST_MEMBERS = 100


class MemberFile(Model):
    unit: dict[str, Any]
    purse: dict[Id, Annotated[int, Field(ge=0, le=10**9)]]
    battles: Count = 0
    away: Count = 0
    lost: bool = False
    deeds: tuple[Text, ...] = ()


class Terms(Model):
    """What a contract promised."""

    risk: Risk
    finale: bool = False


class Sortie(Model):
    """A battle that has been entered and not yet paid. `members` are places on the roster, in the force's order."""

    ticket: Ticket
    title: Text
    members: Annotated[tuple[Count, ...], Field(min_length=1, max_length=MOST_MEMBERS)]
    terms: Terms | None = None


class Chapter(Model):
    """A battle that is over. One that was fought under a contract names its `risk`, and counts toward the tour."""

    title: Text
    outcome: Outcome
    verdict: Text
    lines: tuple[Text, ...] = ()
    risk: Name = ""
    finale: bool = False
    ticket: Ticket | None = None


class Spoils(Model):
    """The last battle's, until its report has been read: so many `picks` of the `wreckage`."""

    wreckage: tuple[Id, ...] = ()
    picks: Count = 0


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
    spoils: Spoils | None = None
    stores: tuple[Id, ...] = ()
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    began: Count = 0
    tour: Tour | None = None
    war: dict[str, Any] | None = None  # read once the rules are
    rules: dict[str, Any]


@dataclass(frozen=True)
class Campaign:
    """A campaign as it stands in its file. `stores` holds its salvage, and its tour `began` after so many battles.

    One that is a `war` keeps everything but its name and its rules in that.
    """

    path: Path
    name: str
    ruleset: Ruleset
    members: tuple[Member, ...] = ()
    history: tuple[Chapter, ...] = ()
    sortie: Sortie | None = None
    spoils: Spoils | None = None
    stores: tuple[str, ...] = ()
    seed: int = 0
    began: int = 0
    tour: Tour | None = None
    war: War | None = None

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
        who = f"{sum(not member.lost for member in self.members)} on the roster"
        battles = len(self.history)
        if self.war:
            who = f"{len(self.war.players)} players"
            battles = sum(bool(dispatch.ticket) for dispatch in self.war.dispatches)
        return f"{who}, {battles} {'battle' if battles == 1 else 'battles'} fought"

    @property
    def ready(self) -> list[int]:
        """Who can fight next. If all are away, the campaign waits for them."""
        living = [place for place, member in enumerate(self.members) if not member.lost]
        return [place for place in living if not self.members[place].away] or living

    @property
    def served(self) -> list[Chapter]:
        """The contracts of this tour that have been fought."""
        return [chapter for chapter in self.history[self.began :] if chapter.risk]

    @property
    def defeats(self) -> int:
        return sum(chapter.outcome == "lost" for chapter in self.served)

    @property
    def ending(self) -> Literal["won", "lost"] | None:
        """How the tour ended, if it has."""
        if any(chapter.finale and chapter.outcome == "won" for chapter in self.served):
            return "won"
        return "lost" if self.tour and self.defeats >= self.tour.defeats else None

    @property
    def stage(self) -> str:
        """How far the tour or the war has come, in words."""
        if self.war:
            return self.war.stage
        if not self.tour:
            return ""
        if self.ending:
            return f"{self.tour.name} was {self.ending}"
        number = len(self.served) + 1
        return f"Contract {number} of {self.tour.contracts}" if number <= self.tour.contracts else "The finale"

    @property
    def seasoning(self) -> int:
        """The battles that enemies keep up with: the tour's contracts, or its most practiced member's if more."""
        served = min(len(self.served), self.tour.contracts if self.tour else 0)
        return max([served, *(member.battles for member in self.members if not member.lost)])

    def gave(self, ticket: str) -> bool:
        """Whether a battle with that ticket is one of its own, under way or over."""
        if self.war:
            return self.war.gave(ticket)
        return any(entry and entry.ticket == ticket for entry in (self.sortie, *self.history))

    def contracts(self) -> list[Contract]:
        """Those on offer. It reads the enemies' files, and raises InputError if these rules can field none."""
        if not self.tour or self.ending:
            return []
        return Broker(self.tour, self.career, roster(self.ruleset), self.seed, self.seasoning).offers(len(self.served))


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
        raise InputError(f"{path}: this campaign is format {version}, and this Blindside reads up to format {VERSION}")
    return Document(data, path)


def read(path: Path) -> Campaign:
    """Raises InputError for a file that is damaged, or is no campaign."""
    document = _parsed(path)
    stored = document.read(CampaignFile)
    if stored.version == 1:
        stored = document.having(migrations.campaign(stored.plain())).read(CampaignFile)
    ruleset = ruleset_of(document["rules"])
    if stored.war is not None and outfitting_of(ruleset):
        return Campaign(path, stored.name, ruleset, war=document["war"].read(War, ruleset))
    if not career_of(ruleset):
        raise document.error(f"{ruleset.rules.name} has no campaigns")
    if stored.sortie:
        places = stored.sortie.members
        if max(places) >= len(stored.members) or len(set(places)) < len(places):
            raise document.error("the battle under way names someone twice, or someone who is not on the roster")
    members = tuple(
        Member(read_design(document.having(m.unit), ruleset), m.purse, m.battles, m.away, m.lost, m.deeds)
        for m in stored.members
    )
    return Campaign(
        path,
        stored.name,
        ruleset,
        members,
        stored.history,
        stored.sortie,
        stored.spoils,
        stored.stores,
        stored.seed,
        stored.began,
        stored.tour or load_tour(ruleset),
    )


def save(campaign: Campaign) -> Campaign:
    members = []
    for member in campaign.members:
        fields = member._asdict()
        members.append({"unit": fields.pop("design").plain(defaults=False), **fields})
    data = {
        "format": MAGIC,
        "version": VERSION,
        "name": campaign.name,
        "members": members,
        "history": campaign.history,
        "sortie": campaign.sortie,
        "spoils": campaign.spoils,
        "stores": campaign.stores,
        "seed": campaign.seed,
        "began": campaign.began,
        "tour": campaign.tour,
        "war": campaign.war and campaign.war.plain(),
        "rules": campaign.ruleset.rules.plain(defaults=False),
    }
    stored = Document(data, campaign.path).read(CampaignFile)  # never write what could not be opened again
    text = stored.model_dump_json(indent=1, exclude=None if campaign.war else {"war"})
    write_atomically(campaign.path, text + "\n")
    return campaign


def create(name: str, ruleset: Ruleset, **parts: Any) -> Campaign:
    """A new campaign with those fields, saved in a file of its own."""
    if not 1 <= len(name) <= 80:
        raise InputError("A campaign's name is 1 to 80 characters")
    with claimed(folder(), name, SUFFIX) as path:
        return save(Campaign(path, name, ruleset, **parts))
