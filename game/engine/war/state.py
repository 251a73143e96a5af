"""A war as it stands. It is frozen, and is stored just as it is; reading one needs its ruleset as the context."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, PlainSerializer, PlainValidator, ValidationInfo, model_validator

from game.engine.orders import Refusal
from game.engine.schemas import Design
from game.engine.sides import MOST_SIDES, listed
from game.engine.war.theater import LONGEST_WAR, Boon, SideName, Theater
from game.schema import Count, Id, Model, Name, Text

LONGEST_LINE = 2000


def _design(data: Any, info: ValidationInfo) -> Design:
    if isinstance(data, Design):
        return data
    assert info.context
    designing = info.context.designing
    design: Design = designing.design_schema.model_validate(data, context=info.context.rules)
    if faults := designing.sheet(design).faults:
        raise ValueError(f"{design.name} is not a legal design. {faults[0]}")
    return design


Suit = Annotated[Design, PlainValidator(_design), PlainSerializer(lambda design: design.plain(defaults=False))]
Ticket = Annotated[str, Field(pattern="^[0-9a-f]{16,64}$")]
"""What a campaign's battle carries in its record, so that it is paid once."""


class Part(Model):
    def having(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Pilot(Part):
    """A pilot in a suit. `design` has neither the levels that were earned nor the `damage`."""

    design: Suit
    damage: Count = 0
    experience: Count = 0
    battles: Count = 0
    kills: Count = 0
    deeds: tuple[Text, ...] = ()

    @property
    def name(self) -> str:
        """No two pilots in a war share one."""
        return self.design.pilot_name

    def with_deed(self, deed: str) -> Self:
        return self.having(deeds=(*self.deeds, deed[:LONGEST_LINE]))


class Player(Part):
    """`bot` is None for a person. `hulks` are captured wrecks, and `destroyed` is in points."""

    name: SideName
    bot: Id | None = None
    home: Id
    supply: Annotated[int, Field(ge=0, le=10**9)] = 0
    pilots: Annotated[tuple[Pilot, ...], Field(max_length=40)] = ()
    hulks: tuple[Suit, ...] = ()
    wins: Count = 0
    destroyed: Annotated[int, Field(ge=0, le=10**9)] = 0

    def pilot(self, name: str) -> Pilot:
        for pilot in self.pilots:
            if pilot.name == name:
                return pilot
        raise Refusal(f"{name} is no longer with {self.name}")

    def with_pilot(self, changed: Pilot) -> Self:
        return self.having(pilots=tuple(changed if pilot.name == changed.name else pilot for pilot in self.pilots))


class Clash(Part):
    """An attack that is not settled. It has a `ticket` once both squads are chosen. The militia is no `defender`."""

    place: Id
    attacker: Count
    defender: Count | None = None
    attackers: tuple[Name, ...] = ()
    defenders: tuple[Name, ...] = ()
    ticket: Ticket | None = None

    @property
    def parties(self) -> tuple[int, ...]:
        return (self.attacker,) if self.defender is None else (self.attacker, self.defender)


class Line(Part):
    """What a battle came to for one of a player's suits."""

    player: Count
    design: Suit
    words: Text


class Dispatch(Part):
    """A turn that is over. `player` is who came out of it best, and is None for the militia."""

    round: Count
    player: Count | None = None
    headline: Text
    verdict: Text = ""
    lines: tuple[Line, ...] = ()
    ticket: Ticket | None = None


class Standing(NamedTuple):
    """What players are ranked by, in that order."""

    stars: int
    wins: int
    destroyed: int


class War(Part):
    """Players go by their index. `to_move` are those with a turn left in this round; with none, the war is over.

    `stock` has the designs that the theater names. The last dispatch is `unread` until a person has seen it.
    """

    theater: Theater
    stock: dict[Id, Suit]
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    rounds: Annotated[Count, Field(ge=1, le=LONGEST_WAR)]
    players: Annotated[tuple[Player, ...], Field(min_length=2, max_length=MOST_SIDES)]
    holders: dict[Id, Count]
    round: Count = 1
    to_move: tuple[Count, ...] = ()
    clash: Clash | None = None
    dispatches: tuple[Dispatch, ...] = ()
    unread: bool = False

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        clash = self.clash
        seats = [*self.holders.values(), *self.to_move, *(clash.parties if clash else ())]
        for dispatch in self.dispatches:
            seats += [dispatch.player or 0, *(line.player for line in dispatch.lines)]
        if max(seats, default=0) >= len(self.players):
            raise ValueError("the war names a player who is not in it")
        places = {*self.holders, *(player.home for player in self.players), *([clash.place] if clash else ())}
        if strays := places - self.theater.places.keys():
            raise ValueError(f"the war names a place that is not on its map: {min(strays)}")
        if missing := set(self.theater.units) - self.stock.keys():
            raise ValueError(f"the theater names a unit that is not in the war's stock: {min(missing)}")
        if clash:
            self._check_squads(clash)
        if self.unread and not self.dispatches:
            raise ValueError("the war has no dispatch to be unread")
        return self

    def _check_squads(self, clash: Clash) -> None:
        for seat, squad in zip(clash.parties, (clash.attackers, clash.defenders), strict=False):
            if len(set(squad) & {pilot.name for pilot in self.players[seat].pilots}) < len(squad):
                raise ValueError("the battle under way names someone twice, or someone who is not on the roster")

    def with_player(self, seat: int, changed: Player) -> Self:
        return self.having(players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    @property
    def seats(self) -> range:
        return range(len(self.players))

    def name_of(self, seat: int | None) -> str:
        return self.theater.militia.name if seat is None else self.players[seat].name

    def has_person(self, seats: Iterable[int]) -> bool:
        return any(not self.players[seat].bot for seat in seats)

    # The map

    def held_by(self, seat: int) -> list[str]:
        return [key for key in self.theater.places if self.holders.get(key) == seat]

    def is_home(self, key: str) -> bool:
        return any(player.home == key for player in self.players)

    def obstacle(self, seat: int, key: str) -> str:
        """Why a player may not attack a place, or nothing."""
        if self.holders.get(key) == seat:
            return f"{self.name_of(seat)} holds it already"
        if self.is_home(key):
            return "A home cannot be attacked"
        if not any(self.holders.get(other) == seat for other in self.theater.neighbors(key)):
            return f"No road leads there from a place that {self.name_of(seat)} holds"
        return ""

    def targets(self, seat: int) -> list[str]:
        return [key for key in self.theater.places if not self.obstacle(seat, key)]

    def has_boon(self, seat: int, boon: Boon) -> bool:
        return any(self.theater.places[key].boon == boon for key in self.held_by(seat))

    # Standings

    def stars(self, seat: int) -> int:
        return sum(self.theater.places[key].stars for key in self.held_by(seat))

    def standing(self, seat: int) -> Standing:
        return Standing(self.stars(seat), self.players[seat].wins, self.players[seat].destroyed)

    @property
    def ranking(self) -> list[int]:
        return sorted(self.seats, key=self.standing, reverse=True)

    def behind(self, seat: int, other: int) -> int:
        """The stars by which one player trails another, as far as they count for catching up."""
        return min(max(self.stars(other) - self.stars(seat), 0), self.theater.catch_up.most_stars)

    def aid(self, seat: int) -> int:
        """The supply that a player is given for trailing the leader."""
        return self.theater.catch_up.supply * self.behind(seat, self.ranking[0])

    def income(self, seat: int) -> int:
        """What the next round would bring, as things stand."""
        from_places = sum(self.theater.places[key].supply for key in self.held_by(seat))
        return self.theater.supply.each_round + from_places + self.aid(seat)

    # How far it has come

    @property
    def over(self) -> bool:
        return not self.to_move

    @property
    def deciding(self) -> int | None:
        """Who must choose an attack or a defense. Nobody must while a battle is due, or after the end."""
        if self.clash:
            return None if self.clash.ticket else self.clash.defender
        return self.to_move[0] if self.to_move else None

    @property
    def person_deciding(self) -> int | None:
        return self.deciding if self.deciding is not None and self.has_person([self.deciding]) else None

    @property
    def bot_deciding(self) -> int | None:
        return self.deciding if self.person_deciding is None else None

    @property
    def bots_must_fight(self) -> bool:
        """Whether a battle is due in which no person has a part."""
        return bool(self.clash and self.clash.ticket and not self.has_person(self.clash.parties))

    @property
    def winners(self) -> list[int]:
        best = max(map(self.standing, self.seats))
        return [seat for seat in self.seats if self.standing(seat) == best]

    @property
    def stage(self) -> str:
        if not self.over:
            return f"Round {self.round} of {self.rounds}"
        names = [self.name_of(seat) for seat in self.winners]
        return f"{listed(names)} {'wins' if len(names) == 1 else 'share'} {self.theater.name}"

    def gave(self, ticket: str) -> bool:
        return any(entry and entry.ticket == ticket for entry in (self.clash, *self.dispatches))
