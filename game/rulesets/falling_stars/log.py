"""Words for what happens in Falling Stars."""

from game.engine.log import Data, Describe, Names, attack_lines
from game.engine.views import Die, LogLine, Pool
from game.rulesets.falling_stars import damage, rapid_fire

FOILED = {
    "dodge": ("dodges", "Dodged"),
    "block": ("blocks", "Blocked"),
    "arm-grab": ("grabs the arm", "Arm grab"),
    "shield": ("shields its friend", "Shielded"),
    "guard": ("guards its friend", "Guarded"),
    "shove": ("shoves its friend clear and takes the blow", "Saved"),
    "leap": ("leaps between and takes the blow", "Saved"),
    "lift": ("takes the blow with its own body", "Saved"),
    "turn": ("turns and takes the blow", "Saved"),
}
NAMED = ("unit", "target", "by", "partner", "load")


def _says(words: str, flash: str = "", detail: bool = False) -> Describe:
    def describe(data: Data, names: Names) -> list[LogLine]:
        text = words.format_map(data | {key: names.get(data[key], "") for key in NAMED if key in data})
        return [LogLine(text, "" if detail else data["unit"], detail, flash, data["unit"] * bool(flash))]

    return describe


def _attack(data: Data, names: Names) -> list[LogLine]:
    # Both shots carry rapid fire's cost, which is paid only once.
    notes = [rapid_fire.NAME if note.startswith(rapid_fire.NAME) else note for note in data["modifiers"]]
    return attack_lines(data | {"modifiers": notes}, names, damage.verb(data.get("fallen", False)))


def _contest(data: Data, names: Names) -> list[LogLine]:
    def sum_(roll: Data) -> str:
        return f"{roll['die']} {'−' if roll['bonus'] < 0 else '+'} {abs(roll['bonus'])} = {roll['die'] + roll['bonus']}"

    pools = tuple(Pool(roll["label"], roll["side"], (Die(roll["die"], 1),), sum_(roll)) for roll in data["rolls"])
    return [LogLine("; ".join(f"{pool.label} {pool.total}" for pool in pools), detail=True, pools=pools)]


def _order(data: Data, names: Names) -> list[LogLine]:
    return [LogLine(f"{names[uid]} rolls {die}: {ap} AP", detail=True) for uid, die, ap in data["units"]]


def _foiled(data: Data, names: Names) -> list[LogLine]:
    words, flash = FOILED[data["how"]]
    return _says("{unit} " + words, flash, True)(data, names)


def _retrieve(data: Data, names: Names) -> list[LogLine]:
    return _says("{unit} takes up the {weapon}" if data["got"] else "{unit} fumbles the {weapon}")(data, names)


LOG: dict[str, Describe] = {
    "order": _order,
    "attack": _attack,
    "contest": _contest,
    "foiled": _foiled,
    "retrieve": _retrieve,
    "pass": _says("{unit} passes, keeping {ap} AP"),
    "soaked": _says("The armor soaks it all", "Soaked", True),
    "disabled": _says("{unit} is incapacitated", "Incapacitated"),
    "destroyed": _says("{unit} explodes"),
    "drop": _says("{unit} drops its {weapon}"),
    "disarmed": _says("{unit} loses its {weapon}", "Disarmed"),
    "knocked-over": _says("{unit} is knocked over", "Knocked over"),
    "rise": _says("{unit} rises"),
    "caught": _says("{unit} catches {partner}, and they grapple", "Caught"),
    "push": _says("{unit} pushes"),
    "forfeit": _says("{unit} forfeits the grapple"),
    "parted": _says("The grapple is over", detail=True),
    "seized": _says("{unit} is held", "Held", True),
    "squeeze": _says("{unit} holds {target}: {verb}"),
    "let-go": _says("{unit} lets go", detail=True),
    "escaped": _says("{unit} breaks free", "Free", True),
    "lift": _says("{unit} lifts {load}"),
    "set-down": _says("{unit} puts {load} down"),
    "challenge": _says("{unit} challenges {target} to a head-on charge"),
    "charge": _says("{unit} accepts, and they charge", "Head-on"),
    "decline": _says("{unit} declines"),
    "fuse": _says("{unit} arms its self-destruct, for the end of round {round}", "Self-destruct"),
    "kamikaze": _says("{unit}'s pilot chooses a kamikaze", "Kamikaze"),
    "blasted": _says("{unit} is caught in the blast"),
    "detonate": _says("{unit} self-destructs"),
}
