"""The `hukum` command. Each command imports its machinery only when it runs, to start fast."""

import errno
import sys

import typer

from hukum.cli import arena, bot, play, players, replay, review, score, serve, site, train
from hukum.cli.streams import abandon_output, finish_output, prepare_streams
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
app.command(short_help="Read what a server's players have reported.")(players.reports)
app.command(short_help="List a server's profiles.")(players.players)
app.command(short_help="Rename a profile.")(players.rename)
app.command(short_help="Ban a profile.")(players.ban)
app.command(short_help="Lift a ban.")(players.unban)


def main() -> None:
    prepare_streams()
    try:
        status = app(prog_name="hukum", standalone_mode=False)
        finish_output()
        sys.exit(status)
    except BrokenPipeError:
        complaint, status = "", 1  # Whoever read the output has had enough.
    except typer.TyperException as error:
        complaint, status = " ".join(error.format_message().split()), error.exit_code
    except (HukumError, OSError, MemoryError) as error:
        complaint, status = _cause(error), 1
    abandon_output()
    if complaint:
        print(f"hukum: {complaint}", file=sys.stderr)
    sys.exit(status)


def _cause(error: Exception) -> str:
    match error:
        case MemoryError():
            return "there is not enough memory"
        case OSError(errno=errno.ENOSPC | errno.EFBIG, filename=None):
            return f"cannot write the output: {error.strerror}"
    return str(error)
