"""What the commands share: options, and output in which a user's text stays text."""

import csv
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.schema import JOINERS, printable

if TYPE_CHECKING:
    from game.engine.ruleset import Ruleset

Named = Annotated[str, typer.Argument(help="A name or a path.")]
Rules = Annotated[str | None, typer.Option("--rules", help="A rule system, by name or path.", metavar="R")]
Json = Annotated[bool, typer.Option("--json", help="Write JSON.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="Processes to use. All cores by default.")]
Scheduler = Annotated[str, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")]
Map = Annotated[str | None, typer.Option("--map", help="Play on this map instead.", metavar="M")]


def chosen_rules(reference: str | None) -> "Ruleset | None":
    """The rule system that `--rules` names, or None if it was not given."""
    from game.files.catalog import load_rules

    return load_rules(reference) if reference else None


def say(text: str, error: bool = False) -> None:
    """Control characters in a name must not reach the terminal."""
    print(printable(text, JOINERS + "\n"), file=sys.stderr if error else sys.stdout)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns on standard output. No cell is read as markup."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, show_header=any(heads))
    for head in heads:
        table.add_column(Text(head))
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table)


def _inert(cell: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running a name as a formula."""
    risky = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if risky else cell


def print_csv(rows: Iterable[Sequence[object]]) -> None:
    """Rows on standard output, with no cell that a spreadsheet would run."""
    csv.writer(sys.stdout, lineterminator="\n").writerows(map(_inert, row) for row in rows)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """A bar on stderr, and a function that takes the share done."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty(), refresh_per_second=4
    ) as bar:
        task = bar.add_task(escape(label), total=1)
        yield lambda share: bar.update(task, completed=share)
