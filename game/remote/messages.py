"""All that a host and a guest can say to each other, as JSON. Neither trusts the other, so every field is bounded."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from game.engine.sides import MOST_SIDES
from game.engine.standing_orders import Answer
from game.schema import Coordinate, one_line

PROTOCOL = 1
MOST_MEMBERS = 16
MOST_ON_A_SIDE = 3
LONGEST_NAME = 24  # letters
LONGEST_CHAT = 500
MOST_FROM_A_GUEST = 16_000  # bytes in one message
MOST_FROM_A_HOST = 20_000_000  # a header may hold a map's picture and the photo that it was traced from

Code = Annotated[str, Field(pattern="^[0-9a-f]{32,64}$")]
Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(one_line)]
Words = Annotated[str, Field(max_length=LONGEST_CHAT), AfterValidator(one_line)]
Side = Annotated[int, Field(ge=0, lt=MOST_SIDES)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Place = tuple[Coordinate, Coordinate, Coordinate]
Wish = Literal["undo", "redo", "referee"]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


# From a guest


class Hello(Message):
    """The first message. The guest has `have` of the record's lines already, whose SHA-256 is `digest`."""

    protocol: int = PROTOCOL
    secret: Code
    token: Code
    pledge: Code
    name: Name = ""
    watch: bool = False
    have: Count = 0
    digest: Annotated[str, Field(max_length=64)] = ""


class Sit(Message):
    """Take a free seat, or in the lobby share one. With no side, watch."""

    kind: Literal["sit"] = "sit"
    side: Side | None


class Assign(Message):
    """From the host's own player: give a seat to a bot, or open it to a person."""

    kind: Literal["assign"] = "assign"
    side: Side
    player: Name


class Share(Message):
    kind: Literal["share"] = "share"
    share: Code


class Give(Message):
    """An order for the state `version`. One that `follows` is undone with the last; one that `swaps` replaces it."""

    kind: Literal["give"] = "give"
    version: Count
    order: dict[str, Any]
    follows: bool = False
    swaps: bool = False


class Ask(Message):
    """For something that needs the others' consent."""

    kind: Literal["ask"] = "ask"
    version: Count
    wish: Wish
    order: dict[str, Any] = {}


class Reply(Message):
    """To the question of that number. A no from whoever asked withdraws it."""

    kind: Literal["reply"] = "reply"
    number: Count
    agreed: bool


class Stand(Message):
    """A standing order."""

    kind: Literal["stand"] = "stand"
    name: Annotated[str, Field(max_length=80), AfterValidator(one_line)]
    answer: Answer


class Signal(Message):
    """Start the battle; deploy for me; I have the whole record; I am leaving."""

    kind: Literal["start", "deploy", "done", "leave"]


# From either. The host fills in who it is from.


class Chat(Message):
    """With no name, it is news from the game."""

    kind: Literal["chat"] = "chat"
    text: Words
    name: Name = ""
    side: Side | None = None


class Ping(Message):
    kind: Literal["ping"] = "ping"
    at: Place
    name: Name = ""
    side: Side | None = None


# From the host


class Setting(Message):
    """The battle's set-up, for the lobby."""

    kind: Literal["setting"] = "setting"
    setup: dict[str, Any]


class Person(Message):
    number: Count
    name: Name
    side: Side | None
    present: bool
    hosts: bool


class Question(Message):
    """What the person numbered `asker` wants, and who has yet to agree."""

    number: Count
    asker: Count
    wish: Wish
    words: Words
    waiting: Annotated[tuple[Count, ...], Field(max_length=MOST_MEMBERS)]


class Company(Message):
    """Who is there. There are `pledges` once the battle has been started."""

    kind: Literal["company"] = "company"
    you: Count
    people: Annotated[tuple[Person, ...], Field(max_length=MOST_MEMBERS)]
    seats: Annotated[tuple[Name, ...], Field(max_length=MOST_SIDES)]
    pledges: Annotated[tuple[Code, ...], Field(max_length=MOST_MEMBERS)] = ()
    question: Question | None = None
    trouble: Words = ""


class Status(Message):
    """What a match knows that its record does not. The person numbered `decider` must be asked."""

    version: Count = 0
    decider: Count | None = None
    undoable: Count = 0
    can_redo: bool = False


class Lines(Message):
    """The record from line number `start`. The `status` comes with the last lines that there are."""

    kind: Literal["lines"] = "lines"
    start: Count
    lines: tuple[str, ...]
    status: Status | None = None


class Notice(Message):
    """Why a message was refused, or why the guest is sent away and need not come back."""

    kind: Literal["refused", "farewell"]
    text: Words


FromGuest = Sit | Assign | Share | Give | Ask | Reply | Stand | Signal | Chat | Ping
FromHost = Setting | Company | Lines | Notice | Chat | Ping
FROM_GUEST: TypeAdapter[FromGuest] = TypeAdapter(Annotated[FromGuest, Field(discriminator="kind")])
FROM_HOST: TypeAdapter[FromHost] = TypeAdapter(Annotated[FromHost, Field(discriminator="kind")])


def cut(text: str) -> str:
    """To the length that a message can carry."""
    return one_line(text)[:LONGEST_CHAT]
