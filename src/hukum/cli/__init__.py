"""The `hukum` command. Each command imports its machinery only when it runs, to start fast."""

import sys

import typer

from hukum.cli import arena, bot, review, score, serve, site, train
from hukum.game import HukumError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.open_game)
app.command()(serve.serve)
app.command()(site.site)
app.command()(review.review)
app.command()(score.score)
app.command()(bot.bot)
app.command()(arena.arena)
app.command()(train.train)


def main() -> None:
    try:
        app(prog_name="hukum")
    except HukumError as error:
        sys.exit(f"hukum: {error}")
