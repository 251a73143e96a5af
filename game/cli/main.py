"""The `blindside` command. Each command imports what it needs, so that all of them start quickly."""

import atexit
import gc
import io
import os
import sys

import typer

from game.cli import content, layouts, mend, odds, playing, rate, remote, rendering, rules, simulate, survey
from game.cli.common import say
from game.files.folders import trouble
from game.schema import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(playing.menu)
app.command()(playing.play)
app.command()(playing.replay)
app.command()(remote.host)
app.command()(remote.join)
app.command()(layouts.edit)
app.command()(survey.survey)
app.command()(mend.balance)
app.command()(mend.compare)
app.command()(mend.pack)
app.command()(layouts.generate)
app.command()(layouts.sheet)
app.command()(rendering.render)
app.command("import")(layouts.import_map)
app.command()(simulate.simulate)
app.command()(rate.rate)
app.command(cls=odds.SituationFlags)(odds.odds)
app.command()(content.unit)
app.command()(content.cards)
app.command()(content.check)
app.command()(rules.rules)
app.command("list")(content.list_content)


def main() -> None:
    """Run a command. Whatever the user can put right ends in one line and a failing exit."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small, and batches use processes
    gc.set_threshold(10_000)  # imports and battles leave little cyclic garbage to look for
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    atexit.register(gc.freeze)  # or Python goes through every remembered answer on its way out
    try:
        app(prog_name="blindside")
    except (InputError, OSError) as error:
        say(trouble(error) if isinstance(error, OSError) else str(error), error=True)
        sys.exit(1)
