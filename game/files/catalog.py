"""Finding content by name or path, and loading maps, rules and units."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal

from game import rulesets
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.engine.tours import Tour
from game.engine.war.outfitting import outfitting_of
from game.engine.war.theater import Theater
from game.files.document import Document, load
from game.files.folders import SHIPPED, is_shipped, user_folder
from game.files.kit import with_kit_pieces
from game.schema import InputError, Model, slug, unknown
from game.table.layout import Layout, TableRules
from game.table.playable import check_ground
from game.table.specs import LATER_KINDS
from game.table.table import Table

DEFAULT_RULES = "mechastellar-d20"
SUFFIXES = (".yaml", ".yml")
Content = Literal["map", "rules", "unit", "force", "scenario", "prop"]
Reference = str | Path
_installed: dict[str, Path] = {}


def install(family: str, ruleset: type[Ruleset], folder: Path) -> None:
    """Add a rule system from outside the game, for this process. `folder` is laid out like a shipped one in rules/."""
    rulesets.add_family(family, ruleset)
    _installed[family] = folder


def _rules_folders() -> dict[str, Path]:
    """Each rule system's folder by its id, the main one first."""
    shipped = {path.parent.name: path.parent for path in sorted(SHIPPED.glob("rules/*/rules.yaml"))}
    return {DEFAULT_RULES: shipped[DEFAULT_RULES]} | shipped | _installed


def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return {slug(p.stem): p for p in paths if p.suffix.lower() in SUFFIXES and not p.name.startswith(".")}


def own_folder(content: Content) -> Path:
    """Where the user's own files of that kind go."""
    return user_folder(content if content == "rules" else f"{content}s")


def listing(content: Content, ruleset: Ruleset | None = None) -> dict[str, Path]:
    """Names and their files. A shipped name always means the shipped file; the user's file of that name is `my-...`."""
    found: dict[str, Path] = {}
    if content == "map":
        found = _files(SHIPPED / "maps")
    elif content == "rules":
        found = {system: folder / "rules.yaml" for system, folder in _rules_folders().items()}
    else:
        folders = _rules_folders()
        for system in ruleset.rules.ancestry if ruleset else folders:
            if system in folders:
                for name, path in _files(folders[system] / f"{content}s").items():
                    found.setdefault(name, path)
    for name, path in _files(own_folder(content)).items():
        found[f"my-{name}" if name in found else name] = path
    return found


def find(content: Content, reference: Reference, ruleset: Ruleset | None = None, beside: Path | None = None) -> Path:
    """A path (relative to the file that names it, if one does), or a name from the listing."""
    text = str(reference).strip()
    if beside:
        text = text.replace("\\", "/")
    path = (beside.parent if beside else Path()) / Path(text).expanduser()
    try:
        if path.is_file():
            return path
        known = listing(content, ruleset)
        if not path.suffix and slug(text) in known:
            return known[slug(text)]
        for nearby in (path.with_name(path.name + suffix) for suffix in SUFFIXES if path.name):
            if nearby.is_file() and nearby != beside:
                return nearby
        if (SHIPPED / text).is_file() and is_shipped(SHIPPED / text):
            return SHIPPED / text
    except (OSError, ValueError):
        raise InputError(f"'{text[:80]}' is not a possible file name") from None
    if path.suffix or "/" in text:
        raise InputError(f"{path}: there is no such file")
    raise InputError(unknown(content, slug(text), known))


def follow(content: Content, source: Document, ruleset: Ruleset | None = None) -> Path:
    """The file that a value in another file names."""
    if not isinstance(source.data, str):
        raise source.error(f"a {content} name or path is needed here")
    try:
        return find(content, source.data, ruleset, source.path)
    except InputError as error:
        raise source.error(str(error)) from None


class TableFile(Model):
    table: TableRules


def table_rules() -> TableRules:
    """The shipped rules of the table, which every rule system starts from."""
    return load(SHIPPED / "rules" / "table.yaml").read(TableFile).table


def _leaves(data: Any, trail: str = "") -> Iterator[str]:
    for key, value in data.items():
        yield from _leaves(value, f"{trail}{key}.") if isinstance(value, dict) else [f"{trail}{key}"]


def _is_whole(kind: dict[str, Any]) -> bool:
    return "height" in kind and len(kind) > 1 and not kind.keys() & {"thickness", "obscures", "flat"}


def _without_redefined_kinds(base: Document, own: Document) -> Document:
    """House rules may have made up a `smoke` before one was shipped. With a height and a trait, it stays theirs."""
    table = own.data.get("table")
    kinds = table.get("kinds") if isinstance(table, dict) else None
    if not isinstance(kinds, dict):
        return base
    whole = [name for name, kind in kinds.items() if isinstance(kind, dict) and _is_whole(kind)]
    redefined = {slug(str(name)) for name in whole} & LATER_KINDS.keys()
    if not redefined:
        return base
    kept = {name: kind for name, kind in base.data["table"]["kinds"].items() if name not in redefined}
    return base.having(base.data | {"table": base.data["table"] | {"kinds": kept}})


def load_rules(reference: Reference = DEFAULT_RULES) -> Ruleset:
    """A rule system, with every file that it extends merged in."""
    chain = [load(find("rules", reference))]
    while chain[-1].data.get("extends") is not None:
        parent = follow("rules", chain[-1]["extends"])
        if any(parent.samefile(link.path) for link in chain):
            loop = " → ".join(link.path.name for link in chain)
            raise chain[-1].error(f"the rules extend themselves: {loop} → {parent.name}", "extends")
        chain.append(load(parent))
    merged = load(SHIPPED / "rules" / "table.yaml")
    for link in reversed(chain):
        merged = link.over(_without_redefined_kinds(merged, link))
    ids = [slug(str(link.data.get("id") or link.path.stem)) for link in chain]
    data = {key: value for key, value in merged.data.items() if key != "extends"}
    data |= {"id": ids[0], "lineage": ids[1:], "name": chain[0].data.get("name") or chain[0].path.stem}
    data["changed"] = [key for link in chain if not is_shipped(link.path) for key in _leaves(link.data)]
    return ruleset_of(merged.having(data))


def shipped_rules() -> list[Ruleset]:
    """Every rule system but the user's own house rules, the main one first."""
    return [load_rules(folder / "rules.yaml") for folder in _rules_folders().values()]


def _beside_the_rules(ruleset: Ruleset, name: str) -> Document | None:
    """A file of the rule system, or of the nearest system that it extends, if there is one."""
    folders = _rules_folders()
    paths = [folders[system] / name for system in ruleset.rules.ancestry if system in folders]
    return next((load(path) for path in paths if path.is_file()), None)


def load_tour(ruleset: Ruleset) -> Tour | None:
    """The contracts of a rule system's campaigns, if it has any."""
    document = _beside_the_rules(ruleset, "tour.yaml")
    return document.read(Tour) if document else None


def load_theater(ruleset: Ruleset) -> Theater | None:
    """The map of a rule system's wars, if it can keep units through one."""
    document = _beside_the_rules(ruleset, "theater.yaml") if outfitting_of(ruleset) else None
    return document.read(Theater) if document else None


def ruleset_of(document: Document) -> Ruleset:
    """The rule system for a rules file that has all that it extends merged in."""
    name = document.data.get("family")
    if not isinstance(name, str):
        raise document.error(f"say which rules these change, such as 'extends: {DEFAULT_RULES}'")
    if slug(name) not in rulesets.families():
        raise document.error(unknown("family", name, rulesets.families()), "family")
    family = rulesets.family(slug(name))
    assemble: Callable[..., Ruleset] = family  # each family's constructor takes its own rules, and nothing else
    return assemble(document.read(family.rules_schema))


def rules_for(document: Document, chosen: Ruleset | None) -> Ruleset:
    """The rules that a file is read under: those chosen, if its own are related to them, or else its own."""
    if document.data.get("rules") is None:
        return chosen or load_rules()
    if chosen and slug(str(document.data["rules"])) in chosen.rules.ancestry:
        return chosen
    own = load_rules(follow("rules", document["rules"]))
    if chosen and own.rules.ancestry[-1] != chosen.rules.ancestry[-1]:
        raise document.error(f"this is for {own.rules.name}, not {chosen.rules.name}", "rules")
    return chosen or own


def load_layout(reference: Reference, rules: TableRules | None = None) -> Layout:
    """A map by path or name, as data. Raises InputError."""
    return read_layout(load(find("map", reference)), rules or table_rules())


def read_layout(document: Document, rules: TableRules) -> Layout:
    """A map with no name takes its file's."""
    if isinstance(document.data, dict) and not document.data.get("name"):
        document = document.having(document.data | {"name": document.path.stem[:80]})
    return with_kit_pieces(document, "terrain").read(Layout, rules)


def load_map(reference: Reference, rules: TableRules | None = None) -> Table:
    """The table for a map's path or name. Raises InputError if the file is bad, or nothing can stand on it."""
    rules = rules or table_rules()
    table = Table(load_layout(reference, rules), rules)
    check_ground(table)
    return table


def read_design(document: Document, ruleset: Ruleset) -> Design:
    """A legal design, or InputError."""
    design = document.read(ruleset.designing.design_schema, ruleset.rules)
    if faults := ruleset.designing.sheet(design).faults:
        lighter = ruleset.designing.lightened(design)
        if is_shipped(document.path) and not ruleset.designing.sheet(lighter).faults:
            return lighter
        lists = [key for key, value in document.data.items() if isinstance(value, list)]
        raise document.error(f"{design.name} is not a legal design. {faults[0]}.", *lists[-1:])
    return design


def load_unit(reference: Reference, ruleset: Ruleset | None = None) -> tuple[Ruleset, Design]:
    """A unit by path or name, with the rules that it is read under."""
    document = load(find("unit", reference, ruleset))
    ruleset = rules_for(document, ruleset)
    return ruleset, read_design(document, ruleset)


def roster(ruleset: Ruleset) -> dict[str, Design]:
    """Every unit that these rules can field. A broken file is left out; `blindside check` says why."""
    found = {}
    for name, path in listing("unit", ruleset).items():
        try:
            found[name] = load_unit(path, ruleset)[1]
        except InputError:
            continue
    return found
