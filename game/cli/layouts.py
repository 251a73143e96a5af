"""The commands about terrain layouts."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import Jobs, Json, Rules, Seed, chosen_rules, print_json, print_table, progress, say

if TYPE_CHECKING:
    from game.table.layout import Layout

Out = Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write. Standard output by default.")]


def edit(map: Annotated[str, typer.Argument(metavar="[MAP]", help="A name or a path.")] = "") -> None:
    """Open the terrain editor."""
    from game.client.app import launch
    from game.client.editor.screen import Editor, open_editor
    from game.files.catalog import find

    path = find("map", map) if map else None
    launch(lambda app: open_editor(app, path) if path else app.open(Editor(app)))


def _two(text: str, what: str) -> list[str]:
    from game.schema import InputError

    names = [name.strip() for name in text.split(",")] if text else []
    if len(names) > 2:
        raise InputError(f"{what} takes two names, such as A,B")
    return [names[0], names[-1]] if names else []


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
        data = done.data()
        say(f"{f'{rank}. ' * (len(surveys) > 1)}{done.table.name}\n{done.words}\n")
        rows = [["Seen from the other zone", *[f"{zone['seen_from_other_zone']:.0%}" for zone in data["zones"]]]]
        rows.append(
            [
                "Most hidden approach",
                *[f"{a.exposed:g}″ of {a.length:g}″ exposed" if a else "no way" for a in done.approaches],
            ]
        )
        for index, objective in enumerate(done.table.objectives):
            rows.append(
                [
                    f"Walk to {objective.name}",
                    *["no way" if walks[index] is None else f"{walks[index]:g}″" for walks in done.walks],
                ]
            )
        print_table(("", *[zone.name for zone in done.table.zones]), rows)
        longest = max((lane.length for lane in done.lanes), default=0)
        say(f"\nMean exposure {data['mean_exposure']:.0%}. Longest fire lane {longest:g}″.")
        if (melee := data["melee_against_shooting"]) and melee["interval"]:
            say(
                f"Melee against shooting: {melee['forces'][0]} wins {melee['win_rate']:.0%} "
                f"of those decided in {melee['battles']} bot battles."
            )
        say("".join(f"Fault at ({fault.at[0]:g}, {fault.at[1]:g}): {fault.text}\n" for fault in done.faults))


def _put(text: str, out: Path | None, replacing: bool = True) -> None:
    from game.files.folders import write_atomically
    from game.schema import InputError

    if out is None:
        print(text, end="")
    elif out.exists() and not replacing:
        raise InputError(f"{out} is already there; choose another name")
    else:
        write_atomically(out, text)


def _put_map(layout: "Layout", out: Path | None) -> None:
    from game.files.saving import fresh_text, layout_data

    _put(fresh_text(layout_data(layout)), out, replacing=False)


def generate(
    style: Annotated[str, typer.Argument(help="city, wilderness, ruins or asteroids.")] = "city",
    seed: Seed = 0,
    density: Annotated[float, typer.Option(min=0, max=3, help="1 is an ordinary table.")] = 1.0,
    symmetric: Annotated[bool, typer.Option("--symmetric/--asymmetric")] = True,
    width: Annotated[int, typer.Option(min=18, max=240)] = 48,
    depth: Annotated[int, typer.Option(min=18, max=240)] = 48,
    pieces: Annotated[Path | None, typer.Option(metavar="FILE", help="Use exactly the pieces in this list.")] = None,
    out: Out = None,
) -> None:
    """Generate a map."""
    from game.files.catalog import table_rules
    from game.files.collection import Collection
    from game.files.document import load
    from game.lab import generator

    rules, size = table_rules(), (width, depth)
    if pieces:
        _put_map(
            generator.arrange(rules, generator.stamps_of(load(pieces).read(Collection, rules)), seed, symmetric, size),
            out,
        )
    else:
        _put_map(generator.generate(rules, style, seed, density, symmetric, size), out)


def import_map(
    file: Annotated[Path, typer.Argument(help="A .dd2vtt, .uvtt or .df2vtt file.")],
    scale: Annotated[float, typer.Option(min=0.01, help="Inches to a grid square.")] = 1.5,
    wall_height: Annotated[float, typer.Option(min=0, max=100)] = 3.0,
    object_height: Annotated[float, typer.Option(min=0, max=100)] = 1.5,
    out: Out = None,
) -> None:
    """Turn a Universal VTT file into a map."""
    from game.files.vtt import read_vtt

    _put_map(read_vtt(file, scale, wall_height, object_height), out)


def sheet(
    map: Annotated[str, typer.Argument(help="A name or a path.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The page to write. Standard output by default.")
    ] = None,
    rules: Rules = None,
) -> None:
    """Write a set-up sheet to print, for laying a map out on a real table."""
    from game.files.catalog import load_map
    from game.lab.survey.report import setup_sheet

    chosen = chosen_rules(rules)
    _put(setup_sheet(load_map(map, chosen.rules.table if chosen else None)), out)
