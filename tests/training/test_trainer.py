# ruff: noqa: E402
import json
import subprocess
import sys
from pathlib import Path

import pytest

from hukum import Rules
from hukum.bots.kernel import marked, unmarked
from hukum.game import HukumError
from hukum.runtime import read_weights
from tests.engines import engine

torch = pytest.importorskip("torch", reason="training needs the `train` extra")

import numpy as np

from hukum.arena.estimate import Estimate
from hukum.training.duel import Duel
from hukum.training.run import wins
from hukum.training.settings import Settings
from hukum.training.trainer import Trainer
from hukum.training.weights import decode, encode

torch.set_num_threads(1)


def small(rounds, game="spades", **changes):
    return Settings(game, deals=64 * rounds, round_deals=64, **changes)


def finish(trainer):
    while trainer.rounds_done < trainer.settings.rounds:
        trainer.train_round()
    return trainer.weights()


def test_a_little_training_beats_none():
    trainer = Trainer(engine().kernel, small(25, "callbreak", learning_rate=0.01))
    duel = Duel(engine().kernel, trainer.weights(), shuffles=200)
    assert duel.edge(trainer.model, Rules.parse("callbreak"), seed=1).mean == 0
    finish(trainer)
    assert duel.edge(trainer.model, Rules.parse("callbreak"), seed=1).is_above_zero


def test_a_resumed_run_ends_as_an_unbroken_one_and_another_seed_does_not(tmp_path):
    kernel = engine().kernel
    trainer = Trainer(kernel, small(3))
    trainer.train_round()
    trainer.save(tmp_path / "checkpoint")
    weights = finish(trainer)
    assert finish(Trainer.resume(kernel, tmp_path / "checkpoint")) == weights
    assert finish(Trainer(kernel, small(3))) == weights
    assert finish(Trainer(kernel, small(3, seed=2))) != weights


def test_a_missing_or_damaged_checkpoint_is_named(tmp_path):
    with pytest.raises(HukumError, match="cannot read"):
        Trainer.resume(engine().kernel, tmp_path / "absent")
    (tmp_path / "damaged").write_bytes(b"nonsense")
    with pytest.raises(HukumError, match="not a checkpoint"):
        Trainer.resume(engine().kernel, tmp_path / "damaged")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_a_checkpoint_on_a_full_disk_fails_with_that_cause(tmp_path):
    (tmp_path / "checkpoint.partial").symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space left"):
        Trainer(engine().kernel, small(1)).save(tmp_path / "checkpoint")


def test_the_shipped_weights_survive_being_read_and_written():
    networks = decode(read_weights("spades"))
    for name, layers in decode(encode(networks)).items():
        for layer, original in zip(layers, networks[name], strict=True):
            np.testing.assert_allclose(layer.weight, original.weight, rtol=1e-5)


def test_the_critic_in_pytorch_expects_what_the_kernels_copy_says_a_trick_later():
    shipped = read_weights("callbreak")
    trainer = Trainer(engine().kernel, small(1, "callbreak"), shipped)
    experience = trainer.self_play.play(trainer.model, seed=1, study_share=0, trace_decay=0)
    lessons = experience.lessons["critic"]
    opening = lessons[lessons["tricks_left"] == 13]
    logits = trainer.learners["critic"].outputs(opening).view(-1, 4, 16)[:, :, :14]
    ours = logits.softmax(2).detach().numpy() @ np.arange(14)
    kernels = opening["further"] @ np.arange(16)
    assert np.corrcoef(ours.ravel(), kernels.ravel())[0, 1] > 0.95


def test_new_weights_must_win_somewhere_and_lose_nowhere():
    ahead, level, behind = (Estimate(mean, 0.5, 100) for mean in (1, 0.1, -0.1))
    assert wins({"a": ahead, "b": level})
    assert not wins({"a": level, "b": level})
    assert not wins({"a": ahead, "b": behind})


def test_the_command_leaves_weights_and_a_curve_and_ships_no_loser(tmp_path):
    shipped = read_weights("callbreak")
    command = [sys.executable, "-m", "hukum", "train", "callbreak", "--out", tmp_path]
    command += ["--from", "nothing", "--deals", "1000", "--ship"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)

    assert "100% · callbreak · critic" in done.stderr
    assert "did not win" in done.stdout
    assert read_weights("callbreak") == shipped
    assert len(unmarked(read_weights("callbreak", tmp_path))[1]) == len(unmarked(shipped)[1])
    assert (tmp_path / "callbreak.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads((tmp_path / "callbreak.json").read_text())["settings"]["deals"] == 1000
    again = subprocess.run(command, capture_output=True, text=True)
    assert "add --from checkpoint" in again.stderr


def test_weights_of_the_first_inputs_are_trained_on_from_nothing_for_the_later_ones():
    released = (Path(__file__).parents[1] / "stored/spades-1.weights").read_bytes()
    first, kept = (decode(each)["critic"][0].weight for each in (released, marked(released)))
    assert (first[:, :501] == kept[:, :501]).all()
    assert kept[:, 501:].any()
    assert not first[:, 501:].any()
