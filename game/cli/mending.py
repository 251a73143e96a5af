"""The work of `blindside balance` and `blindside compare`."""

from pathlib import Path
from typing import Any

import typer

from game.cli.common import print_json, print_table, progress, say
from game.cli.surveying import Effort, Typed, lineups_of, plans_of
from game.files.catalog import find, read_layout
from game.files.folders import check_new, write_atomically
from game.files.saving import Source, edited, layout_data, source_of
from game.files.yaml_text import fresh_text
from game.lab.mending.balance import DEFAULT_BATTLES, Balancing, balance
from game.lab.survey import fairness
from game.lab.survey.cases import Plan
from game.lab.survey.meter import Difference, Estimate, comparisons, points
from game.schema import InputError
from game.table.layout import Layout
from game.table.table import Table


def _single_maps(typed: Typed) -> list[Plan]:
    for name in typed.maps:
        if Path(name).is_dir():
            raise InputError(f"{name} is a folder; name one map")
    return plans_of(typed)


def run_balance(typed: Typed, effort: Effort, out: Path, json: bool) -> None:
    """The file is written if the table is fair, or after Ctrl-C if there are moves to keep."""
    lineups = lineups_of(typed)
    (plan,) = _single_maps(typed)
    source = source_of(find("map", typed.maps[0]))
    check_new(out)

    most = effort.battles or DEFAULT_BATTLES
    latest = None
    try:
        with effort.crew(most) as crew, progress(plan.table.name) as advance:
            for latest in balance(plan, crew, effort.seed, most, lineups):
                advance(latest.share)
    except KeyboardInterrupt:
        say("Stopped early.", error=True)
        raise typer.Exit(130) from None
    finally:
        if latest:
            _keep(latest, source, plan.table, out, json)
    if not latest or not latest.mended:
        raise typer.Exit(1)


def _keep(balancing: Balancing, source: Source, table: Table, out: Path, json: bool) -> None:
    """What was found is printed first, so that it is not lost if the file cannot be written."""
    is_worth_writing = balancing.mended or (not balancing.finished and bool(balancing.moves))
    if json:
        print_json(_balancing_data(balancing) | {"out": str(out) if is_worth_writing else None})
    else:
        _show_balancing(balancing)
    if not is_worth_writing:
        say("Nothing was written.", error=True)
        return
    write_atomically(out, _text(source, table, balancing.layout))
    say(f"The map is {out}" if balancing.mended else f"The map with these unconfirmed moves is {out}", error=True)


def _text(source: Source, table: Table, layout: Layout) -> str:
    """The map's own text, with only the numbers of what moved changed."""
    before, after = layout_data(table.layout), layout_data(layout)
    origins = {part: range(len(getattr(layout, part))) for part in ("terrain", "objectives")}
    text = edited(source, before, after, lambda document: layout_data(read_layout(document, table.rules)), origins)
    if text is None:
        say(f"The text of {source.path.name} could not be edited, so the map is written without comments.", error=True)
    return text or fresh_text(after)


def _show_balancing(balancing: Balancing) -> None:
    say(f"{balancing.layout.name}\n{balancing.words}")
    for move in balancing.moves:
        say(f"  {move.words}")
    before = balancing.before
    after = balancing.after if balancing.moves else None
    say("")
    if not after:
        say(before.words)
        return
    lines = [
        (old.name, old.rate_words, old.interval_words, new.rate_words, new.interval_words)
        for old, new in zip(before.rows, after.rows, strict=True)
    ]
    print_table((f"{before.zone} wins", "Before", "Interval", "After", "Interval"), lines)


def estimate_data(estimate: Estimate) -> dict[str, Any]:
    return {
        "verdict": estimate.verdict.value,
        "summary": estimate.words,
        "battles": estimate.battles,
        "zone": estimate.zone,
        "win_rate": estimate.win_rate,
        "interval": list(estimate.interval),
        "cases": [
            {"name": row.name, "battles": row.battles, "win_rate": row.win_rate, "interval": list(row.interval)}
            for row in estimate.rows[: len(estimate.scores)]
        ],
    }


def _balancing_data(balancing: Balancing) -> dict[str, Any]:
    return {
        "map": balancing.layout.name,
        "mended": balancing.mended,
        "summary": balancing.words,
        "battles": balancing.battles,
        "moves": [
            {"name": move.name, "change": move.words, "east": move.east, "north": move.north}
            for move in balancing.moves
        ],
        "before": estimate_data(balancing.before),
        "after": estimate_data(balancing.after) if balancing.after else None,
    }


def run_compare(typed: Typed, effort: Effort, json: bool) -> None:
    lineups = lineups_of(typed)
    before, after = _single_maps(typed)
    most = effort.battles or fairness.DEFAULT_BATTLES
    latest = None
    try:
        with effort.crew(most) as crew, progress("Comparing") as advance:
            for latest in comparisons(before, after, crew, effort.seed, most, lineups):
                advance((latest.before.battles + latest.after.battles) / most)
    except KeyboardInterrupt:
        say("Stopped early.", error=True)
        raise typer.Exit(130) from None
    finally:
        if latest and json:
            cases = [{"name": name, **_difference_data(case)} for name, case in latest.cases.items()]
            versions = {"before": estimate_data(latest.before), "after": estimate_data(latest.after)}
            print_json({**_difference_data(latest.difference), "cases": cases, **versions})
        elif latest:
            battles = latest.before.battles + latest.after.battles
            say(f"{latest.difference.words} These are bot results, from {battles:,} battles.\n")
            print_table(("Case", "Change", "Interval"), [(name, *_cells(it)) for name, it in latest.cases.items()])


def _difference_data(difference: Difference) -> dict[str, Any]:
    return {"zone": difference.zone, "change": difference.change, "interval": list(difference.interval)}


def _cells(difference: Difference) -> tuple[str, str]:
    if difference.change is None:
        return "–", "–"
    return points(difference.change), " to ".join(map(points, difference.interval))
