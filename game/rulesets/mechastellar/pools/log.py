"""Words for handfuls of d10s."""

from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine
from game.rulesets.mechastellar.log import MOVES
from game.rulesets.mechastellar.pools.tray import laid_out


def plural(count: int, word: str) -> str:
    return f"{count} {word}{'s' * (count != 1)}"


def _dice(data: Data, names: Names) -> list[LogLine]:
    pools = tuple(map(laid_out, data["pools"]))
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


def _reroll(data: Data, names: Names) -> list[LogLine]:
    before = " ".join(map(str, data["before"]))
    after = " ".join(map(str, data["after"]))
    return [LogLine(f"{names[data['unit']]} rerolls {before} → {after}", detail=True)]


POOLS: dict[str, Describe] = {**MOVES, "evade-reroll": _reroll, "dice": _dice, "hits": _hits, "saves": _saves}
