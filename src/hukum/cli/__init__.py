"""The `hukum` command. Each command imports its machinery only when it runs, to start fast."""

import io
import os
import sys

import typer

from hukum.cli import arena, bot, play, replay, review, score, serve, site, train
from hukum.game import HukumError

# Help drawn by rich would take longer to import than all the rest.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.open_game)
app.command()(serve.serve)
app.command(short_help="Write the solo game as static files.")(site.site)
app.command()(play.play)
app.command()(replay.replay)
app.command(short_help="Grade a player's moves in a record.")(review.review)
app.command()(score.score)
app.command(short_help="Run a bot for other programs to play.")(bot.bot)
app.command(short_help="Measure two bots against each other.")(arena.arena)
app.command(short_help="Train the bots' networks by self-play.")(train.train)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A pipe on Windows, for one, has no suit symbols.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = app(prog_name="hukum", standalone_mode=False)
        sys.stdout.flush()
    except HukumError as error:
        sys.exit(f"hukum: {error}")
    except typer.TyperException as error:
        print(f"hukum: {' '.join(error.format_message().split())}", file=sys.stderr)
        status = error.exit_code
    except BrokenPipeError:
        # Whoever read the output has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status)
