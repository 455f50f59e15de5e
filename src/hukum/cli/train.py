"""`hukum train`."""

import shutil
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from hukum.game import HukumError
from hukum.training.settings import Settings


class Game(StrEnum):
    CALLBREAK = "callbreak"
    SPADES = "spades"


class Start(StrEnum):
    NOTHING = "nothing"
    SHIPPED = "shipped"
    CHECKPOINT = "checkpoint"


def train(
    game: Annotated[Game, typer.Argument(help="One set of weights serves all its house rules.")],
    out: Annotated[Path, typer.Option(help="Folder for the weights, checkpoint and curve.")],
    start: Annotated[
        Start, typer.Option("--from", help="A checkpoint in --out keeps its own settings.")
    ] = Start.SHIPPED,
    deals: Annotated[int, typer.Option(min=1000, help="Deals of self-play.")] = 1_000_000,
    seed: Annotated[int, typer.Option(min=0)] = Settings.seed,
    learning_rate: Annotated[float, typer.Option(min=0, max=0.1)] = Settings.learning_rate,
    temperature: Annotated[
        float, typer.Option(min=0, max=1, help="The entropy bonus at the start.")
    ] = Settings.first_temperature,
    threads: Annotated[int, typer.Option(min=1, help="For PyTorch on the CPU.")] = 1,
    ship: Annotated[
        bool, typer.Option("--ship", help="Replace the shipped weights if the new ones beat them.")
    ] = False,
) -> None:
    """Learn bidding and play by self-play, then test the result against the shipped weights."""
    from rich.console import Console
    from rich.progress import Progress

    from hukum.runtime import DATA, load_kernel, read_weights

    try:
        import torch

        from hukum.training import run
        from hukum.training.trainer import Trainer
    except ModuleNotFoundError as error:
        raise HukumError(f"training needs {error.name}: install 'hukum[train]'") from None

    torch.set_num_threads(threads)
    shipped, checkpoint = read_weights(game), run.checkpoint_path(out, game)
    if start is Start.CHECKPOINT:
        trainer = Trainer.resume(load_kernel(), checkpoint)
    elif checkpoint.exists():
        raise HukumError(f"{checkpoint} exists: add --from checkpoint, or choose another --out")
    else:
        settings = Settings(game.value, deals, seed, learning_rate, temperature)
        trainer = Trainer(load_kernel(), settings, shipped if start is Start.SHIPPED else None)

    try:
        out.mkdir(parents=True, exist_ok=True)
        with Progress(console=Console(stderr=True)) as progress:
            task = progress.add_task(game, total=trainer.settings.rounds)

            def show(figures: dict[str, float]) -> None:
                text = "{} · critic {critic_loss:.3f} · made {made_share:.0%}".format(
                    game, **figures
                )
                before = int(progress.tasks[task].percentage)
                progress.update(task, completed=trainer.rounds_done, description=text)
                percent = int(progress.tasks[task].percentage)
                # A log file cannot show the bar, so it gets a line for each percent.
                if percent > before and not progress.console.is_terminal:
                    progress.console.print(f"{percent}% · {text}")

            verdict = run.run(trainer, shipped, out, show)
    except OSError as error:
        raise HukumError(f"cannot write {error.filename or out}: {error.strerror}") from None
    for preset, edge in verdict.items():
        print(f"{preset}: {edge} a deal against the shipped weights")
    if not run.wins(verdict):
        print(f"The new weights did not win the test. They are in {out}.")
    elif ship:
        print(f"The new weights won, and are now {shutil.copy(out / f'{game}.weights', DATA)}.")
    else:
        print(f"The new weights won. They are in {out}; --ship would install them.")
