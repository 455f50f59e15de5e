import platform
import subprocess
import sys
from pathlib import Path

import pytest

from hukum.bots.engine import Engine
from hukum.bots.kernel import KernelError
from hukum.runtime import DATA, load_kernel, read_weights
from tests.engines import engine, open_positions

BUILD = Path(__file__).resolve().parents[1] / "kernel" / "build.py"


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"),
    reason="the native kernel is for x86-64 Linux",
)
def test_the_native_kernel_gives_the_same_bits_as_webassembly(tmp_path):
    subprocess.run([sys.executable, BUILD, tmp_path / "kernel.so"], check=True)
    native = Engine(load_kernel(tmp_path / "kernel.so"), read_weights)
    for rules in ("callbreak", "spades", "spades-partners"):
        for match in open_positions(rules, 10):
            view = match.view(match.turn)
            assert native.analyse(view, 3000) == engine().analyse(view, 3000)


def test_the_weights_fit_in_two_megabytes():
    sizes = [path.stat().st_size for path in DATA.glob("*.weights")]
    assert len(sizes) == 2
    assert sum(sizes) <= 2_000_000


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("absent.wasm", "no kernel at"), ("bad.wasm", "not WebAssembly"), ("bad.so", "not a library")],
)
def test_a_kernel_that_cannot_be_loaded_is_named(tmp_path, monkeypatch, name, complaint):
    if name.startswith("bad"):
        (tmp_path / name).write_bytes(b"\0nonsense")
    monkeypatch.setenv("HUKUM_KERNEL", str(tmp_path / name))
    with pytest.raises(KernelError, match=complaint):
        load_kernel()


def test_missing_weights_are_named(tmp_path):
    with pytest.raises(KernelError, match=r"cannot read .*spades\.weights"):
        read_weights("spades", tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can pin a process so")
def test_a_process_pinned_to_one_core_counts_one():
    program = (
        "import os; from hukum.runtime import usable_cores;"
        "os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); print(usable_cores())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1\n"
