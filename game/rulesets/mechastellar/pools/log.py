"""Words for handfuls of d10s."""

from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine
from game.rulesets.mechastellar.log import MOVES
from game.rulesets.mechastellar.pools.exchange import pool


def plural(count: int, word: str) -> str:
    return f"{count} {word}{'s' * (count != 1)}"


def _dice(data: Data, names: Names) -> list[LogLine]:
    pools = tuple(map(pool, data["pools"]))
    texts = [f"{p.label}: {' '.join(str(die.face) for die in p.dice) or 'no dice'} → {p.total}" for p in pools]
    return [*[LogLine(text, detail=True) for text in texts[:-1]], LogLine(texts[-1], detail=True, pools=pools)]


def _hits(data: Data, names: Names) -> list[LogLine]:
    if not data["hits"]:
        return [LogLine("nothing gets through", detail=True, flash="Miss", over=data["unit"])]
    return [LogLine(f"{plural(data['hits'], 'hit')} through, {data['each']} damage a hit", detail=True)]


def _saves(data: Data, names: Names) -> list[LogLine]:
    failed = data["failed"]
    verdict = f"{failed} failed, +{failed * data['each']}" if failed else "the armor holds"
    text = f"saves against PEN {data['pen']}: {' '.join(map(str, data['dice']))} → {verdict}"
    return [LogLine(text, detail=True, flash="Pierced" * bool(failed), over=data["unit"])]


POOLS: dict[str, Describe] = {**MOVES, "dice": _dice, "hits": _hits, "saves": _saves}
