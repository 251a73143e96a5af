"""`blindside survey`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import Jobs, Json, Rules, Seed, print_json, print_table, progress, say

if TYPE_CHECKING:
    from game.lab.survey.survey import Survey


def _two(text: str, what: str) -> list[str]:
    from game.schema import InputError

    names = [name.strip() for name in text.split(",")] if text else []
    if len(names) > 2:
        raise InputError(f"{what} takes two names, such as A,B")
    return [names[0], names[-1]] if names else []


def _figures(done: "Survey") -> None:
    data = done.data()
    rows = [
        ["Seen from the other zone", *[f"{zone['seen_from_other_zone']:.0%}" for zone in data["zones"]]],
        ["Most hidden approach", *[way.words if way else "no way" for way in done.approaches]],
    ]
    for objective, *walks in zip(done.table.objectives, *done.walks, strict=True):
        rows.append([f"Walk to {objective.name}", *["no way" if walk is None else f"{walk:g}″" for walk in walks]])
    print_table(("", *[zone.name for zone in done.table.zones]), rows)
    longest = max((lane.length for lane in done.lanes), default=0)
    say(f"\nMean exposure {data['mean_exposure']:.0%}. Longest fire lane {longest:g}″.")
    if (melee := data["melee_against_shooting"]) and melee["interval"]:
        wins = f"{melee['forces'][0]} wins {melee['win_rate']:.0%}"
        say(f"Melee against shooting: {wins} of those decided in {melee['battles']} bot battles.")
    say("".join(f"Fault at ({fault.at[0]:g}, {fault.at[1]:g}): {fault.text}\n" for fault in done.faults))


def survey(
    maps: Annotated[list[str], typer.Argument(metavar="MAP...", help="Names, paths or a folder.")],
    battles: Annotated[int, typer.Option(min=0, max=1_000_000, help="0 is geometry only.")] = 2000,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the HTML report, PNGs and JSON here.")] = None,
    scenario: Annotated[str, typer.Option(help="Take the forces and the mission from this scenario.")] = "",
    forces: Annotated[str, typer.Option(metavar="A,B", help="The two forces.")] = "",
    duel: Annotated[str, typer.Option(metavar="MELEE,SHOOTING", help="The melee force and the shooting one.")] = "",
    seed: Seed = 0,
    jobs: Jobs = None,
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Measure a layout, and find out from bot battles whether it is fair. Several are ranked."""
    from game.files.catalog import SUFFIXES, load_map
    from game.files.scenarios import load_force, load_scenario
    from game.lab.survey import report
    from game.lab.survey.survey import Survey, trials
    from game.schema import InputError

    base = load_scenario(scenario or None, rules)
    if names := _two(forces, "--forces"):
        base = replace(base, forces=(load_force(names[0], base.ruleset)[1], load_force(names[1], base.ruleset)[1]))
    references: list[str | Path] = []
    for name in maps:
        inside = (
            sorted(p for p in Path(name).iterdir() if p.suffix.lower() in SUFFIXES) if Path(name).is_dir() else None
        )
        if inside == []:
            raise InputError(f"{name}: the folder holds no maps")
        references += inside or [name]
    pending = [
        trials(base, load_map(reference, base.ruleset.rules.table), _two(duel, "--duel")) for reference in references
    ]
    if out:
        out.mkdir(parents=True, exist_ok=True)
    surveys = []
    for setups in pending:
        with progress(setups[0].table.name) as advance:
            surveys.append(Survey(setups, battles, seed, jobs, advance))
    if out:
        say(f"The report is {report.write_report(surveys, out)}", error=True)
    if json:
        print_json(report.results(surveys))
        return
    for rank, done in enumerate(report.ranked(surveys), 1):
        say(f"{f'{rank}. ' * (len(surveys) > 1)}{done.table.name}\n{done.words}\n")
        _figures(done)
