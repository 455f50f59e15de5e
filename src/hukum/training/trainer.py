"""The training loop: play a round of deals, learn from it, and hand the kernel the new weights."""

import io
from dataclasses import asdict
from pathlib import Path
from pickle import UnpicklingError
from typing import Self

import numpy as np
import torch

from hukum.bots.kernel import Kernel, Model
from hukum.game import HukumError
from hukum.training.learner import Learner, fresh_networks
from hukum.training.selfplay import SelfPlay
from hukum.training.settings import Settings
from hukum.training.weights import decode, encode


class Trainer:
    def __init__(self, kernel: Kernel, settings: Settings, start: bytes | None = None) -> None:
        """Begin from the weights `start`, or from nothing."""
        self.settings, self.rounds_done = settings, 0
        self.curve: list[dict[str, float]] = []
        start = start or encode(fresh_networks(settings.seed))
        self.model = Model(kernel, start)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        self.learners = {
            name: Learner(name, layers, device, settings.weight_decay)
            for name, layers in decode(start).items()
        }
        self.self_play = SelfPlay(kernel, settings.game, settings.round_deals, settings.seed)

    def weights(self) -> bytes:
        return encode({name: learner.layers() for name, learner in self.learners.items()})

    def train_round(self) -> dict[str, float]:
        """Returns the round's losses and how its bids went."""
        settings = self.settings
        # Seeded by the round, so that a resumed run repeats an unbroken one.
        generator = np.random.default_rng([settings.seed, self.rounds_done])
        experience = self.self_play.play(
            self.model, int(generator.integers(2**63)), settings.study_share, settings.trace_decay
        )
        rate = settings.rate_at(self.rounds_done)
        temperature = settings.temperature_at(self.rounds_done)
        figures = {
            "mean_bid": experience.mean_bid,
            "nil_share": experience.nil_share,
            "made_share": experience.made_share,
        }
        for name, learner in self.learners.items():
            lessons = experience.lessons[name]
            size = len(lessons) // settings.steps_per_round
            order = generator.permutation(len(lessons))[: size * settings.steps_per_round]
            batches = order.reshape(settings.steps_per_round, size)
            losses = [learner.step(lessons.take(batch), rate, temperature) for batch in batches]
            figures[f"{name}_loss"] = float(np.mean(losses))
        self.model.replace(self.weights())
        self.rounds_done += 1
        return figures

    def save(self, path: Path) -> None:
        checkpoint = {
            "settings": asdict(self.settings),
            "rounds_done": self.rounds_done,
            "curve": self.curve,
            "weights": self.weights(),
            "learners": {name: learner.state() for name, learner in self.learners.items()},
        }
        # Written aside first, so that an interruption cannot leave half a checkpoint.
        partial = path.with_suffix(".partial")
        # On a full disk, PyTorch's own writer would raise an error that does not say so.
        torch.save(checkpoint, saved := io.BytesIO())
        partial.write_bytes(saved.getvalue())
        partial.replace(path)

    @classmethod
    def resume(cls, kernel: Kernel, path: Path) -> Self:
        try:
            checkpoint = torch.load(path, map_location="cpu")
        except OSError as error:
            raise HukumError(f"cannot read {path}: {error.strerror}") from error
        except (RuntimeError, EOFError, UnpicklingError) as error:
            raise HukumError(f"{path} is not a checkpoint of `hukum train`") from error
        trainer = cls(kernel, Settings(**checkpoint["settings"]), checkpoint["weights"])
        trainer.rounds_done, trainer.curve = checkpoint["rounds_done"], checkpoint["curve"]
        for name, learner in trainer.learners.items():
            learner.restore(checkpoint["learners"][name])
        return trainer
