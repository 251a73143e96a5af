"""Words for Momentum."""

from game.engine.components import SIDES
from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine
from game.rulesets.mechastellar.pools.log import POOLS
from game.rulesets.mechastellar.pools.tray import laid_out


def _spend(data: Data, names: Names) -> list[LogLine]:
    what, pools = " + ".join(map(str.capitalize, data["picks"])), tuple(map(laid_out, data["pools"]))
    total = pools[data["unit"] == data["target"]].total
    text = f"{SIDES[data['side']]} buys {what} for {data['cost']}: {total}"
    return [LogLine(text, detail=True, flash=what, over=data["unit"], pools=pools)]


def _momentum(data: Data, names: Names) -> list[LogLine]:
    return [LogLine(f"{SIDES[data['side']]} gains {data['gain']} Momentum for {data['why']}, and has {data['left']}")]


def _keep(data: Data, names: Names) -> list[LogLine]:
    return [LogLine(f"{SIDES[data['side']]} keeps its Momentum", detail=True)]


def _brace(data: Data, names: Names) -> list[LogLine]:
    return [LogLine(f"{names[data['unit']]} picks {data['pick']}", detail=True)]


LOG: dict[str, Describe] = {**POOLS, "brace": _brace, "keep": _keep, "spend": _spend, "momentum": _momentum}
