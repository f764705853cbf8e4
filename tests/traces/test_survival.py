"""A kill or a full disk harms no existing file, and leaves a checkpoint that resumes."""

import os
import random
import re
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from tracing import BUSY, steps_of

from conftest import FULL

ENDLESS = ("run", BUSY, "--steps", 10**9, "--trace", "a.vtkhdf")


@contextmanager
def running(tricot, *arguments):
    """Starts the command, and kills it on leaving."""
    with subprocess.Popen(tricot.command(*arguments), cwd=tricot.folder) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_step(process, path, step):
    """Reads the checkpoints while the run goes on, which is allowed."""
    while not (path.exists() and steps_of(path)[-1] >= step):
        assert process.poll() is None
        time.sleep(0.005)


def assert_resumes(tricot, path):
    """Every frame is there and right, and going on from the last equals never having stopped."""
    steps = steps_of(path)
    assert steps == list(range(len(steps)))
    assert tricot.json("verify", path)["identical"]
    run = ("run", BUSY, "--steps", steps[-1] + 3)
    assert tricot.json(*run, "--resume", path)["hash"] == tricot.json(*run)["hash"]
    return steps[-1]


def with_size_limit(limit):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))}


def test_a_run_killed_again_and_again_loses_no_checkpoint(tricot, tmp_path):
    """Checkpoints follow each other without a pause, so most kills land inside one."""
    path = tmp_path / "a.vtkhdf"
    generator = random.Random(1)
    reached = -1
    for _ in range(40 if FULL else 10):
        resume = ("--resume", path) if path.exists() else ()
        with running(tricot, *ENDLESS, "--checkpoint", 1e-6, *resume) as process:
            wait_for_step(process, path, reached + 1)
            time.sleep(generator.uniform(0, 0.02))
        assert process.returncode == -signal.SIGKILL
        previous, reached = reached, assert_resumes(tricot, path)
        assert reached > previous
    tricot("run", BUSY, "--steps", reached + 1, "--resume", path, "--trace", path)
    assert os.listdir(tmp_path) == ["a.vtkhdf"]


def test_a_killed_run_leaves_the_older_trace_alone(tricot, tmp_path):
    path, unfinished = tmp_path / "a.vtkhdf", tmp_path / "a.vtkhdf.unfinished"
    tricot("run", BUSY, "--every", 7, "--trace", path)
    before = path.read_bytes()
    with running(tricot, *ENDLESS) as process:
        wait_for_step(process, unfinished, 1)
    assert path.read_bytes() == before
    reached = assert_resumes(tricot, unfinished)
    tricot("run", BUSY, "--steps", reached + 2, "--resume", unfinished, "--trace", path)
    assert steps_of(path) == list(range(reached + 3))
    assert os.listdir(tmp_path) == ["a.vtkhdf"]


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_closes_the_trace_at_the_step_reached(tricot, tmp_path, interrupt):
    path = tmp_path / "a.vtkhdf"
    with running(tricot, *ENDLESS, "--checkpoint", 1e6) as process:
        wait_for_step(process, path, 0)
        working = tmp_path / "a.vtkhdf.working"
        while not working.exists() or working.stat().st_size < path.stat().st_size + 300_000:
            time.sleep(0.005)
        process.send_signal(interrupt)
        assert process.wait() == -interrupt
    assert assert_resumes(tricot, path) > 0
    assert os.listdir(tmp_path) == ["a.vtkhdf"]


def test_a_second_run_on_the_same_trace_is_refused(tricot, tmp_path):
    with running(tricot, *ENDLESS, "--every", 10**9) as process:
        wait_for_step(process, tmp_path / "a.vtkhdf", 0)
        working = tmp_path / "a.vtkhdf.working"
        while not working.exists() or working.stat().st_size == 0:
            time.sleep(0.005)
        assert "another run" in tricot.error("run", BUSY, "--trace", "a.vtkhdf", status=3)
        assert process.poll() is None and working.exists()


@pytest.mark.parametrize("existing", [False, True])
def test_a_full_disk_keeps_every_whole_frame(tricot, tmp_path, existing):
    path = tmp_path / "a.vtkhdf"
    before = b"some earlier file"
    reached = []
    for limit in [0, 100, *range(5000, 900_000, 19_997 if FULL else 119_993)]:
        for leftover in tmp_path.iterdir():
            leftover.unlink()
        if existing:
            path.write_bytes(before)
        message = tricot.error(*ENDLESS, "--trace-passes", 9, status=3, **with_size_limit(limit))
        assert "File too large" in message
        kept = {"a.vtkhdf"} if existing else set()
        if saved := re.search(r"steps up to (\d+) are in (.*)", message):
            reached.append(assert_resumes(tricot, tmp_path / saved[2]))
            assert reached[-1] == int(saved[1])
            kept.add(os.path.basename(saved[2]))
        assert set(os.listdir(tmp_path)) == kept
        assert not existing or path.read_bytes() == before
    assert reached == sorted(reached) and reached[-1] >= 8


@pytest.mark.parametrize("room", [-1000, 0, 300_000])
def test_a_full_disk_while_resuming_loses_nothing(tricot, tmp_path, room):
    path = tmp_path / "a.vtkhdf"
    tricot("run", BUSY, "--trace", path)
    limit = with_size_limit(path.stat().st_size + room)
    tricot.error(*ENDLESS, "--resume", path, status=3, **limit)
    reached = assert_resumes(tricot, path)
    assert reached > 20 if room > 0 else reached == 20
    assert os.listdir(tmp_path) == ["a.vtkhdf"]


def peak_kilobytes(tricot, *arguments):
    """A small parent measures it, because a child's peak counts the memory that it forked with."""
    measure = "import os, sys; print(os.wait4(os.spawnv(1, sys.argv[1], sys.argv[1:]), 0)[2][2])"
    command = [sys.executable, "-S", "-c", measure, *tricot.command(*arguments)]
    result = subprocess.run(command, cwd=tricot.folder, capture_output=True, check=True)
    return int(result.stdout.split()[-1])


def test_memory_does_not_grow_with_the_trace(tricot, tmp_path, write_scene):
    cloth = {"grid": {"columns": 48, "rows": 48, "orientation": "horizontal"}}
    cloth["pins"] = {"preset": "top-corners"}
    scene = write_scene({"solver": {"substeps": 1}, "cloths": [cloth]})
    peaks = []
    for steps in (20, 300):
        run = peak_kilobytes(tricot, "run", scene, "--steps", steps, "--trace", "a.vtkhdf")
        assert len(steps_of(tmp_path / "a.vtkhdf")) == steps + 1
        verify = peak_kilobytes(tricot, "verify", "a.vtkhdf")
        peaks.append((run, verify, peak_kilobytes(tricot, "view", "a.vtkhdf", "-o", "a.html")))
    assert (tmp_path / "a.vtkhdf").stat().st_size > 20_000_000
    assert all(long - short < 5000 for short, long in zip(*peaks, strict=True)), peaks
