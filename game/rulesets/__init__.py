"""The rule systems, one package to a family."""

from importlib import import_module
from pathlib import Path
from typing import cast

from game.engine.ruleset import Ruleset


def families() -> dict[str, str]:
    """Each folder with a `ruleset.py` is a family, named for its path: `mechastellar/d20` is `mechastellar-d20`."""
    here = Path(__file__).parent
    found = [path.relative_to(here).parent.parts for path in sorted(here.rglob("ruleset.py"))]
    return {"-".join(parts).replace("_", "-"): ".".join((__name__, *parts, "ruleset")) for parts in found}


def family(name: str) -> type[Ruleset]:
    return cast(type[Ruleset], import_module(families()[name]).RULESET)
