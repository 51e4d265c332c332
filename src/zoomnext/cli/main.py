"""The `zoomnext` command. Each command imports its work when it runs, so `--help` is quick."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from zoomnext import __version__
from zoomnext.cli import app as page
from zoomnext.cli import evaluate, follow, identify, model_commands, predict, train
from zoomnext.core.errors import NOTHING_DONE, ZoomNextError
from zoomnext.core.extras import FULL_INSTALL_ONLY, remedy_for, switch_off_telemetry

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.command()(predict.predict)
app.command()(predict.render)
app.command()(page.review)
app.command()(follow.follow)
app.command()(identify.identify)
app.command()(predict.merge)
app.command()(predict.forget)
app.command("eval")(evaluate.evaluate)
app.command()(train.train)
app.command()(train.recipes)
app.command()(train.animate)
app.command()(model_commands.explain)
app.command()(page.app)
app.command()(model_commands.export)
app.command()(model_commands.bench)
app.command()(model_commands.info)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"zoomnext {__version__}")
        raise typer.Exit


@app.callback()
def _overview(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Find camouflaged objects in photos and videos."""


def main() -> None:
    switch_off_telemetry()
    gc.set_threshold(50_000)  # a survey's rows are many and hold no cycles
    # Pillow then keeps 128 MB for the next large picture, which the system would have to clear.
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "8")
    atexit.register(gc.freeze)  # the last collection would only delay the exit
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows it is cp1252, and a file's name may be in no encoding at all.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="zoomnext")
    except ZoomNextError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(NOTHING_DONE)
    except ModuleNotFoundError as error:
        if (package := (error.name or "").partition(".")[0]) not in FULL_INSTALL_ONLY:
            raise
        print(f"Error: This command needs {package}. {remedy_for(package)}", file=sys.stderr)
        sys.exit(NOTHING_DONE)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        remedy = "Check the path, its permissions and the free space, then run again."
        print(f"Error: {place}{error.strerror or error}. {remedy}", file=sys.stderr)
        sys.exit(NOTHING_DONE)
