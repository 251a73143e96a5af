"""The `blindside` command. Each command imports what it needs, so that all of them start quickly."""

import io
import os
import sys

import typer

from game.cli import content, layouts, playing, rules, simulate, survey
from game.cli.common import say

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(playing.menu)
for command in (playing.play, playing.replay, layouts.edit, survey.survey, layouts.generate, layouts.sheet):
    app.command()(command)
app.command("import")(layouts.import_map)
for other in (simulate.simulate, content.odds, content.unit, content.cards, content.check, rules.rules):
    app.command()(other)
app.command("list")(content.list_content)


def main() -> None:
    from game.files.folders import trouble
    from game.schema import InputError

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small, and batches use processes
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="blindside")
    except (InputError, OSError) as error:
        say(trouble(error) if isinstance(error, OSError) else str(error), error=True)
        sys.exit(1)
