"""The options of `replay` that write a clip or a battle report."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from game.cli.common import progress, say
from game.cli.rendering import pixel_size
from game.files.folders import check_output, write_atomically
from game.schema import InputError, unknown

if TYPE_CHECKING:
    from game.client.battle.clips.clip import Clip
    from game.client.jobs import Progress
    from game.files.records import Record
    from game.lab.chronicle.story import Story
    from game.lab.chronicle.stretches import Stretch

CAMERAS = ("follow", "table")
SIDES = range(180, 3841)  # pixels
SLOWEST, FASTEST = 0.25, 8

Report = Annotated[Path | None, typer.Option("--report", metavar="FILE", help="Write a battle report, as HTML.")]
ClipFile = Annotated[Path | None, typer.Option("--clip", metavar="FILE", help="Write a clip: .mp4 or .gif.")]
Highlights = Annotated[bool, typer.Option("--highlights", help="Clip only what mattered most.")]
Rounds = Annotated[str, typer.Option(metavar="A-B", help="Clip only these rounds, such as 3, 2-4 or 2-.")]
Orders = Annotated[str, typer.Option(metavar="A-B", help="Clip only these orders, as the viewer numbers them.")]
Camera = Annotated[str, typer.Option(metavar="follow|table", help="Follow the action (usual), or show the table.")]
Size = Annotated[str, typer.Option(metavar="WxH", help="Of the clip: 1280x720 for an MP4, and 800x450 for a GIF.")]
Speed = Annotated[float | None, typer.Option(help=f"Of the clip's animation, from {SLOWEST} to {FASTEST}.")]
Silent = Annotated[bool, typer.Option("--silent", help="Leave the sound out of an MP4.")]


class Filming(NamedTuple):
    """A clip's options, as they were typed."""

    highlights: bool
    rounds: str
    orders: str
    camera: str
    size: str
    speed: float | None
    silent: bool


def _span(option: str, text: str) -> tuple[int, int | None]:
    """A last of None is the end."""
    found = re.fullmatch(r"(\d{1,9})?(\s*(?:-|–|\.\.|:|to)\s*)?(\d{1,9})?", text.strip())
    first, dash, last = found.groups() if found else (None, None, None)
    if not (first or last) or (last and not dash):
        raise InputError(f"{option} is a number or two, such as 3, 2-4 or 2-, not {text!r}")
    if first and not dash:
        last = first
    return int(first or 1), int(last) if last else None


def _stretches(story: "Story", filming: Filming) -> list["Stretch"]:
    from game.lab.chronicle import stretches

    if sum(map(bool, (filming.highlights, filming.rounds, filming.orders))) > 1:
        raise InputError("Give only one of --highlights, --rounds and --orders")
    if filming.highlights:
        return stretches.highlights(story)
    if filming.rounds:
        return [stretches.of_rounds(story, *_span("--rounds", filming.rounds))]
    return [stretches.of_orders(story, *_span("--orders", filming.orders or "1-"))]


def _clip(story: "Story", path: Path, filming: Filming) -> "Clip":
    from game.client.battle.clips.clip import KINDS, MP4, Clip

    kind = KINDS.get(path.suffix.lower())
    if kind is None:
        raise InputError(f"{path} must end in {' or '.join(KINDS)}")
    width, height = size = pixel_size(filming.size, SIDES) if filming.size else kind.size
    if kind == MP4 and (width % 2 or height % 2):
        raise InputError(f"An MP4's width and height must be even, not {width}x{height}")
    speed = 1.0 if filming.speed is None else filming.speed
    if not SLOWEST <= speed <= FASTEST:
        raise InputError(f"--speed must be from {SLOWEST} to {FASTEST}, not {speed:g}")
    camera = filming.camera.lower() or "follow"
    if camera not in CAMERAS:
        raise InputError(unknown("camera", filming.camera, CAMERAS))
    follows = camera == "follow"
    return Clip(story, tuple(_stretches(story, filming)), kind, size, follows, speed=speed, sound=not filming.silent)


def _check(out: Path, record: "Record") -> None:
    if out.is_dir():
        raise InputError(f"{out} is a folder; give the name of a file")
    check_output(out, record.path)


def _as_a_job(show: Callable[[float], None]) -> "Progress":
    return lambda share=None: None if share is None else show(share)


def share(record: "Record", report: Path | None, film: Path | None, filming: Filming) -> None:
    """Write whichever files are named. All the options are checked first."""
    if film is None and (given := [name for name, value in filming._asdict().items() if value]):
        raise InputError(f"--{given[0]} is about a clip; add --clip FILE")
    if film is None and report is None:
        return
    from game.lab.chronicle.story import Story

    story = Story.of(record.battle(), record.title, record.notes)
    for out in filter(None, (report, film)):
        _check(out, record)
    if report and film and report.resolve() == film.resolve():
        raise InputError("--report and --clip name the same file")
    clip = film and _clip(story, film, filming)
    if report:
        from game.client.battle.report.page import report_page

        with progress("Writing the report") as show:
            write_atomically(report, report_page(story, _as_a_job(show)))
        say(f"Wrote {report}", error=True)
    if film and clip:
        from game.client.battle.clips.encoding import write_clip

        with progress("Filming") as show:
            write_clip(clip, film, _as_a_job(show))
        say(f"Wrote {film}", error=True)
