"""An evening's tables from one club's box, each surveyed, and the booklet for setting them up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.setup import Setup
from game.files.collection import Collection
from game.lab.crew import Crew
from game.lab.mending.balance import DEFAULT_BATTLES, Balancing, balance
from game.lab.mending.box import Share, dealt, laid_out, stamp_of
from game.lab.mending.high_ground import edge_of
from game.lab.pages import render, render_block
from game.lab.sheet import shape_words, sheet_values
from game.lab.survey.cases import Request, plan_survey
from game.lab.survey.fairness import TEMPERAMENTS, Players
from game.lab.survey.meter import Estimate
from game.lab.survey.sequential import Verdict
from game.table.layout import Layout, TableRules
from game.table.table import Table

ARRANGEMENTS = 2  # of a table's pieces, which share its battles
SKETCHES = 6  # from which each arrangement is chosen
MOST_TABLES = 100


class PackedTable(NamedTuple):
    """One table of a pack, with its `share` of the box and the last survey of this very layout."""

    layout: Layout
    share: Share
    survey: Estimate

    @property
    def is_fair(self) -> bool:
        return self.survey.verdict is Verdict.FAIR


class Pack:
    """Making one shares out the box, and raises InputError if that cannot be done. `playing` then fills `tables`."""

    def __init__(self, box: Collection, scenario: Setup, count: int, size: tuple[float, float], seed: int = 0) -> None:
        self.box = box
        self.rules = scenario.ruleset.rules.table
        self.tables: list[PackedTable] = []
        self._scenario = scenario
        self._size = size
        self._seed = seed * MOST_TABLES * ARRANGEMENTS
        self._shares = dealt(box, count, size)
        for number in range(count):
            next(self._sketches(number, 0))

    def _sketches(self, number: int, attempt: int) -> Iterator[tuple[Layout, Share]]:
        for sketch in range(SKETCHES):
            seed = self._seed_of(number, attempt) * SKETCHES + sketch
            layout, used = laid_out(self.box, self._shares[number], self.rules, seed, self._size)
            yield layout.model_copy(update={"name": f"Table {number + 1}"}), used

    def _laid_out(self, number: int, attempt: int) -> tuple[Layout, Share]:
        """Of some arrangements, one with the most pieces, and then the most even high ground. That costs no battles."""
        return min(self._sketches(number, attempt), key=lambda it: (-it[1].total(), self._unevenness(it[0])))

    def _unevenness(self, layout: Layout) -> float:
        return abs(edge_of(Table(layout, self.rules)))

    def _seed_of(self, number: int, attempt: int) -> int:
        return self._seed + number * ARRANGEMENTS + attempt

    def playing(
        self,
        crew: Crew,
        request: Request,
        most_battles: int = DEFAULT_BATTLES,
        lineups: Sequence[Players] = TEMPERAMENTS,
    ) -> Iterator[float]:
        """Survey each table, and mend it if need be, with `most_battles` for each. Yields the share that is done."""
        for number in range(len(self._shares)):
            tries = []
            for attempt in range(ARRANGEMENTS):
                layout, share = self._laid_out(number, attempt)
                plan = plan_survey(self._scenario, Table(layout, self.rules), request)
                seed = self._seed_of(number, attempt)
                for balancing in balance(plan, crew, seed, max(most_battles // ARRANGEMENTS, 1), lineups):
                    yield (number + (attempt + balancing.share) / ARRANGEMENTS) / len(self._shares)
                tries.append(_packed(balancing, share))
                if balancing.mended:
                    break
            self.tables.append(min(tries, key=lambda table: list(Verdict).index(table.survey.verdict)))
            yield (number + 1) / len(self._shares)


def _packed(balancing: Balancing, share: Share) -> PackedTable:
    return PackedTable(balancing.layout, share, balancing.after or balancing.before)


class Line(NamedTuple):
    """A line of the packing list. `counts` are by table."""

    name: str
    shape: str
    owned: int
    counts: list[int]

    @property
    def spare(self) -> int:
        return self.owned - sum(self.counts)


def packing_list(box: Collection, tables: Sequence[PackedTable]) -> list[Line]:
    return [
        Line(owned.entry().title, shape_words(stamp_of(owned)[0]), owned.count, [it.share[piece] for it in tables])
        for piece, owned in enumerate(box.pieces)
    ]


def booklet(box: Collection, tables: Sequence[PackedTable], rules: TableRules) -> str:
    """One self-contained page to print: what goes to which table, and then each table's set-up sheet."""
    values = [sheet_values(Table(table.layout, rules)) for table in tables]
    return render(
        "booklet.html",
        name=box.name,
        tables=tables,
        lines=packing_list(box, tables),
        pictures=[each["picture"] for each in values],
        sheets=[render_block("sheet.html", "body", **each) for each in values],
        sheet_style=render_block("sheet.html", "style", **values[0]),
    )
