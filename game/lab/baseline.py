"""Measure the shipped maps and an empty table again, for surveys to compare with: `python -m game.lab.baseline`."""

import json
from itertools import chain, cycle, islice
from typing import Any

from game.files.catalog import load_map
from game.files.folders import SHIPPED, write_atomically
from game.files.scenarios import load_scenario
from game.lab.crew import Crew, hired
from game.lab.survey.cases import Request, plan_survey
from game.lab.survey.fairness import MOST_DUELS, Fairness
from game.lab.survey.habits import TRACED
from game.lab.survey.quality import BASELINE_FILE, measures, scenario_of
from game.table.table import Table


def measured(tables: list[Table], crew: Crew, battles: int = TRACED, duels: int = MOST_DUELS) -> dict[str, Any]:
    """The baseline of these tables. The empty one has the size, zones and objectives of the usual scenario's map."""
    scenario = load_scenario(None)

    def values(table: Table) -> dict[str, float]:
        fairness = Fairness(plan_survey(scenario, table, Request()))
        cases = len(fairness.plan.cases)
        for _ in fairness.round(crew, list(chain(islice(cycle(range(cases)), battles), [cases] * duels))):
            pass
        return {measure.key: round(measure.value, 3) for measure in measures(fairness)}

    empty = Table(scenario.table.layout.model_copy(update={"terrain": ()}), scenario.table.rules)
    return {
        "rules": scenario.ruleset.rules.name,
        "scenario": scenario_of(Fairness(plan_survey(scenario, empty, Request()))),
        "battles": battles,
        "duels": duels,
        "empty": values(empty),
        "maps": {table.name: values(table) for table in tables},
    }


def main() -> None:
    with hired() as crew:
        found = measured([load_map(path) for path in sorted((SHIPPED / "maps").glob("*.yaml"))], crew)
    write_atomically(BASELINE_FILE, json.dumps(found, indent=1) + "\n")


if __name__ == "__main__":
    main()
