"""A training run and its folder: the checkpoint, the weights, the curve and the final test."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from matplotlib.figure import Figure

from hukum.arena.estimate import Estimate
from hukum.game import Rules
from hukum.training.duel import PRESETS, Duel
from hukum.training.trainer import Trainer

CURVE_POINTS = 40
CURVE_SHUFFLES, TEST_SHUFFLES = 2_000, 30_000
CURVE_SEED, TEST_SEED = 1, 2


def checkpoint_path(folder: Path, game: str) -> Path:
    return folder / f"{game}.checkpoint"


def run(
    trainer: Trainer, holder: bytes, folder: Path, on_round: Callable[[dict[str, float]], None]
) -> dict[str, Estimate]:
    """Train to the end, and return the new weights' edge over `holder` under each preset."""
    settings, kernel = trainer.settings, trainer.self_play.kernel
    game = settings.game

    def edges(duel: Duel, seed: int) -> dict[str, Estimate]:
        return {name: duel.edge(trainer.model, Rules.parse(name), seed) for name in PRESETS[game]}

    # A short run gets short tests, or they would take longer than the training.
    probe = Duel(kernel, holder, min(CURVE_SHUFFLES, settings.deals // 10))
    while trainer.rounds_done < settings.rounds:
        figures = trainer.train_round()
        on_round(figures)
        if (settings.rounds - trainer.rounds_done) % max(settings.rounds // CURVE_POINTS, 1) == 0:
            figures["deals"] = trainer.rounds_done * settings.round_deals
            figures |= {name: edge.mean for name, edge in edges(probe, CURVE_SEED).items()}
            trainer.curve.append(figures)
            trainer.save(checkpoint_path(folder, game))
            (folder / f"{game}.weights").write_bytes(trainer.weights())
            plot(trainer.curve, game, folder / f"{game}.png")

    verdict = edges(Duel(kernel, holder, min(TEST_SHUFFLES, settings.deals)), TEST_SEED)
    report = {
        "settings": asdict(settings),
        "edge_over_shipped": {name: edge._asdict() for name, edge in verdict.items()},
        "curve": trainer.curve,
    }
    (folder / f"{game}.json").write_text(json.dumps(report, indent=1) + "\n")
    return verdict


def wins(verdict: dict[str, Estimate]) -> bool:
    """Clearly better under one preset, and behind under none."""
    edges = verdict.values()
    return any(edge.is_above_zero for edge in edges) and all(edge.mean >= 0 for edge in edges)


def plot(curve: list[dict[str, float]], game: str, path: Path) -> None:
    panels = {
        "Edge over the shipped weights": PRESETS[game],
        "Critic's cross-entropy": ["critic_loss"],
        "Share of bids": ["made_share", "nil_share"],
    }
    figure = Figure(figsize=(12, 3.5), layout="constrained")
    millions = [point["deals"] / 1e6 for point in curve]
    for place, (title, keys) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels), place, title=title, xlabel="million deals")
        for key in keys:
            axes.plot(millions, [point[key] for point in curve], label=key.removesuffix("_share"))
        if len(keys) > 1:
            axes.legend()
    figure.savefig(path)
