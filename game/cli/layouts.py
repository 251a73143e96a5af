"""The commands that make and edit maps."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.common import Rules, Seed, chosen_rules, say
from game.files.folders import check_output, write_atomically
from game.schema import InputError

if TYPE_CHECKING:
    from game.table.layout import Layout

Out = Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write. Standard output by default.")]


def edit(map: Annotated[str, typer.Argument(metavar="[MAP]", help="A name or a path.")] = "") -> None:
    """Open the terrain editor."""
    from game.client import destinations
    from game.client.launching import launch
    from game.files.catalog import find

    path = find("map", map) if map else None
    launch(destinations.Editor(path))


def _put(text: str, out: Path | None, replacing: bool = True) -> None:
    if out is None:
        print(text, end="")
    elif out.exists() and not replacing:
        raise InputError(f"{out} is already there; choose another name")
    else:
        write_atomically(out, text)


def _put_map(layout: "Layout", out: Path | None) -> None:
    from game.files.saving import layout_data
    from game.files.yaml_text import fresh_text

    _put(fresh_text(layout_data(layout)), out, replacing=False)


def generate(
    style: Annotated[str, typer.Argument(help="city, wilderness, ruins, asteroids, town, docks or outpost.")] = "city",
    seed: Seed = 0,
    density: Annotated[float, typer.Option(min=0, max=3, help="1 is an ordinary table.")] = 1.0,
    symmetric: Annotated[bool, typer.Option("--symmetric/--asymmetric")] = True,
    width: Annotated[int, typer.Option(min=18, max=240)] = 48,
    depth: Annotated[int, typer.Option(min=18, max=240)] = 48,
    zones: Annotated[int, typer.Option(min=2, max=4, help="One for each side.")] = 2,
    pieces: Annotated[Path | None, typer.Option(metavar="FILE", help="Use exactly the pieces in this list.")] = None,
    out: Out = None,
) -> None:
    """Generate a map."""
    from game.files.catalog import table_rules
    from game.files.collection import read_collection
    from game.files.document import load
    from game.lab import generator

    rules = table_rules()
    if pieces:
        stamps = generator.stamps_of(read_collection(load(pieces), rules))
        layout = generator.arrange(rules, stamps, seed, symmetric, (width, depth), zones=zones)
    else:
        layout = generator.generate(rules, style, seed, density, symmetric, (width, depth), zones)
    _put_map(layout, out)


def import_map(
    file: Annotated[Path, typer.Argument(help="A .dd2vtt, .uvtt or .df2vtt file.")],
    scale: Annotated[float, typer.Option(min=0.01, help="Inches to a grid square.")] = 1.5,
    wall_height: Annotated[float, typer.Option(min=0, max=100)] = 3.0,
    object_height: Annotated[float, typer.Option(min=0, max=100)] = 1.5,
    out: Out = None,
) -> None:
    """Turn a Universal VTT file into a map."""
    from game.files.vtt import read_vtt

    layout = read_vtt(file, scale, wall_height, object_height)
    _put_map(layout, out)
    if layout.about:
        say(layout.about, error=True)


def sheet(
    map: Annotated[str, typer.Argument(help="A name or a path.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The page to write. Standard output by default.")
    ] = None,
    rules: Rules = None,
) -> None:
    """Write a set-up sheet to print, for laying a map out on a real table."""
    from game.files.catalog import find, load_map
    from game.lab.sheet import setup_sheet

    if out:
        check_output(out, find("map", map))
    chosen = chosen_rules(rules)
    _put(setup_sheet(load_map(map, chosen.rules.table if chosen else None)), out)
