"""Content as lists to choose from. Names are read cheaply, and a broken file is listed so that picking it says why."""

from functools import lru_cache
from pathlib import Path

from game.engine.options import Choice
from game.engine.ruleset import Ruleset
from game.files.catalog import Content, listing
from game.files.document import load
from game.files.folders import is_shipped
from game.schema import InputError, one_line


@lru_cache(1000)
def _name_and_about(path: Path, modified: int) -> tuple[str, str]:
    try:
        data = load(path).data
    except InputError:
        return path.stem, "has a fault"
    return one_line(str(data.get("name") or path.stem)), one_line(str(data.get("about") or ""))


def choices(content: Content, ruleset: Ruleset | None = None) -> list[Choice]:
    """The shipped files of one kind and the user's own, keyed by their names in the catalog."""
    found = []
    for key, path in listing(content, ruleset).items():
        name, about = _name_and_about(path, path.stat().st_mtime_ns)
        found.append(Choice(key, name, about if is_shipped(path) else f"yours · {about or path.name}"))
    return found


def rules_choices() -> list[Choice]:
    return choices("rules")
