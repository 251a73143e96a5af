"""The rule systems, one package to a family."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import cast

from game.engine.ruleset import Ruleset

_added: dict[str, type[Ruleset]] = {}


def add_family(name: str, ruleset: type[Ruleset]) -> None:
    """Make a family from outside this package known by that name."""
    _added[name] = ruleset


@cache
def _modules() -> dict[str, str]:
    """Each folder with a `ruleset.py` is a family, named for its path: `mechastellar/d20` is `mechastellar-d20`."""
    here = Path(__file__).parent
    found = [path.relative_to(here).parent.parts for path in sorted(here.rglob("ruleset.py"))]
    return {"-".join(parts).replace("_", "-"): ".".join((__name__, *parts, "ruleset")) for parts in found}


def families() -> list[str]:
    """The names that a rules file may give as its `family`."""
    return [*_modules(), *_added]


def family(name: str) -> type[Ruleset]:
    """The class for one of those names."""
    return _added.get(name) or cast(type[Ruleset], import_module(_modules()[name]).RULESET)
