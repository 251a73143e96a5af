"""The work of `blindside pack`."""

from pathlib import Path
from typing import NamedTuple

import typer

from game.cli.common import print_json, print_table, progress, say
from game.cli.mending import estimate_data
from game.cli.surveying import Effort, Typed, lineups_of, request_of, scenario_of
from game.files.collection import read_collection
from game.files.document import load
from game.files.folders import check_new, write_atomically
from game.files.saving import layout_data
from game.files.yaml_text import fresh_text
from game.lab.mending.balance import DEFAULT_BATTLES
from game.lab.mending.pack import Pack, booklet, packing_list


class Order(NamedTuple):
    """What was asked for."""

    pieces: Path
    tables: int
    size: tuple[float, float]
    out: Path

    def map_path(self, number: int) -> Path:
        return self.out / f"table-{number + 1}.yaml"

    @property
    def booklet_path(self) -> Path:
        return self.out / "booklet.html"


def run(order: Order, typed: Typed, effort: Effort, json: bool) -> None:
    """Each map is written as soon as it is surveyed, and the booklet has whichever were finished."""
    lineups = lineups_of(typed)
    request = request_of(typed)
    scenario = scenario_of(typed)
    box = read_collection(load(order.pieces), scenario.ruleset.rules.table)
    pack = Pack(box, scenario, order.tables, order.size, effort.seed)
    for path in (*map(order.map_path, range(order.tables)), order.booklet_path):
        check_new(path)

    most = effort.battles or DEFAULT_BATTLES
    written = 0
    try:
        with effort.crew(most) as crew, progress("Surveying the tables") as advance:
            for share in pack.playing(crew, request, most, lineups):
                advance(share)
                written = _write_maps(pack, order, written)
    except KeyboardInterrupt:
        say(f"Stopped early, with {len(pack.tables)} of {order.tables} tables finished.", error=True)
        raise typer.Exit(130) from None
    finally:
        if pack.tables:
            _write_maps(pack, order, written)
            _show(pack, order, json)
            write_atomically(order.booklet_path, booklet(box, pack.tables, pack.rules))
            say(f"The booklet is {order.booklet_path}", error=True)
    if doubtful := [table.layout.name for table in pack.tables if not table.is_fair]:
        say(f"Not confirmed as fair: {', '.join(doubtful)}. Try more --battles, or another --seed.", error=True)
        raise typer.Exit(1)


def _write_maps(pack: Pack, order: Order, written: int) -> int:
    """Write those that are new, and give how many are written now."""
    for number, table in enumerate(pack.tables[written:], written):
        write_atomically(order.map_path(number), fresh_text(layout_data(table.layout)))
    return len(pack.tables)


def _show(pack: Pack, order: Order, json: bool) -> None:
    if json:
        tables = [
            {"map": table.layout.name, "file": str(order.map_path(number)), **estimate_data(table.survey)}
            for number, table in enumerate(pack.tables)
        ]
        lines = packing_list(pack.box, pack.tables)
        pieces = [{"name": line.name, "owned": line.owned, "used": line.counts} for line in lines]
        print_json({"tables": tables, "pieces": pieces})
        return
    rows = []
    for number, (_, share, survey) in enumerate(pack.tables):
        whole = survey.rows[-1]
        results = (whole.battles, whole.rate_words, whole.interval_words, whole.verdict)
        rows.append((order.map_path(number).name, share.total(), *results))
    print_table(("Map", "Pieces", "Bot battles", f"{survey.zone} wins", "Interval", "Verdict"), rows)
