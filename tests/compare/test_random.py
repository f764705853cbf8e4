"""What must hold for any scene, tried on seeded random ones. A scene's file is named by its seed."""

import random
import re

import pytest
from random_scenes import STEPS, random_scene

from conftest import FLOAT32_BACKENDS, FULL, ROOT

SEEDS = range(300 if FULL else 40)


@pytest.fixture
def scenes(write_scene):
    return [write_scene(random_scene(seed), f"{seed}.json") for seed in SEEDS]


def failures_of(results):
    return [(r["scene"], r["first_difference"]["message"]) for r in results if not r["passed"]]


@pytest.mark.parametrize("backend", [name for name in FLOAT32_BACKENDS if name != "cpu-scalar"])
def test_every_backend_stays_finite_and_gives_the_same_bits(tricot, scenes, backend):
    """A software GPU is slow to start on each scene, so it takes a quarter of them."""
    chosen = scenes if backend == "cpu" else scenes[::4]
    arguments = ["compare", *chosen, "--backends", backend, "--threads", 2]
    results = tricot.json(*arguments, status=None)["results"]
    assert failures_of(results) == []
    assert [(r["identical"], r["steps_compared"]) for r in results] == [(True, STEPS)] * len(chosen)


def test_fast_math_raises_no_false_alarm_in_any_pass(tricot, scenes):
    arguments = ["compare", *scenes, "--backends", "cpu", "--math", "fast", "--every", 4]
    results = tricot.json(*arguments, "--threads", 1, status=None)["results"]
    assert failures_of(results) == []
    declared = re.findall(r"^PASS\((\w+)", (ROOT / "core" / "passes.def").read_text(), re.M)
    ran = {entry["pass"] for result in results for entry in result["passes"]}
    assert set(declared) - ran == {"probe"}


def test_a_run_resumed_on_another_backend_ends_as_if_it_had_not_stopped(tricot, scenes):
    if tricot("run", scenes[0], "--steps", 0, "--trace", "a.vtkhdf", status=None).returncode == 3:
        pytest.skip("this build has no traces")
    for seed in SEEDS[::2]:
        run = ["run", scenes[seed], "--threads", 1]
        stop = random.Random(seed).randrange(STEPS)
        tricot(*run, "--steps", stop, "--backend", "cpu-scalar", "--trace", "a.vtkhdf")
        resumed = tricot.json(*run, "--resume", "a.vtkhdf", "--trace", "a.vtkhdf")
        assert resumed["hash"] == tricot.json(*run)["hash"], seed
        assert tricot.json("verify", "a.vtkhdf", "--threads", 1, status=None)["identical"], seed
