"""What must hold for any scene, tried on random ones. Each file is named by its seed."""

import json
import random

import pytest
from random_scenes import STEPS, random_scene

from conftest import FLOAT32_BACKENDS, FULL, PASSES, SPECIMENS

SEEDS = range(300 if FULL else 40)


@pytest.fixture
def scenes(write_scene):
    return [write_scene(random_scene(seed), f"{seed}.json") for seed in SEEDS]


def results_of_passing(tricot, *arguments):
    run = tricot("compare", *arguments, "--json", status=None)
    assert run.stdout, run.stderr
    results = json.loads(run.stdout)["results"]
    assert [(r["scene"], r["first_difference"]) for r in results if not r["passed"]] == []
    return results


@pytest.mark.parametrize("backend", [name for name in FLOAT32_BACKENDS if name != "cpu-scalar"])
def test_every_backend_stays_finite_and_gives_the_same_bits(tricot, scenes, backend):
    """A software GPU is slow to start on each scene, so it takes a quarter of them."""
    chosen = scenes if backend == "cpu" else scenes[::4]
    results = results_of_passing(tricot, *chosen, "--backends", backend, "--threads", 2)
    assert [(r["identical"], r["steps_compared"]) for r in results] == [(True, STEPS)] * len(chosen)


def test_fast_math_raises_no_false_alarm_in_any_pass(tricot, scenes):
    options = ["--backends", "cpu", "--math", "fast", "--every", 4, "--threads", 1]
    results = results_of_passing(tricot, *scenes, *SPECIMENS, *options)
    ran = {entry["pass"] for result in results for entry in result["passes"]}
    assert PASSES - ran == {"probe"}


def test_a_float64_reference_raises_no_false_alarm(tricot, scenes):
    options = ["--backends", "cpu", "--reference", "cpu-f64", "--every", 4, "--threads", 1]
    assert not any(result["identical"] for result in results_of_passing(tricot, *scenes, *options))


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


def test_triangle_contact_lets_nothing_cross(tricot, write_scene):
    """The seams go, since contact leaves out the triangles that a stitch joins."""
    for seed in SEEDS:
        scene = random_scene(seed) | {"seams": []}
        for cloth in scene["cloths"]:
            cloth["self_collision"] = "triangles"
        path = write_scene(scene, f"{seed}.json")
        assert (
            tricot.json("run", path, "--check-every", 1, "--threads", 1)["intersections_max"] == 0
        )
