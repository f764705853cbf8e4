"""The bundled scenes and some random ones end in the states that are pinned for this revision."""

import json

import pytest
from golden_scenes import EARLY_STEP, FILES, RANDOM, ROOT, folder_of, scene_path

from conftest import BACKENDS, BUNDLED_SCENES, FULL, PASSES, SPECIMENS, Tricot

# cpu-scalar is slow, and so is a software GPU. These few run every pass between them.
DEVICE_RANDOM = list(RANDOM)[:10]

# On the mean of |strain|. The random scenes have few substeps, and pins that jump and yank.
STRAIN_LIMITS = dict.fromkeys(FILES, 0.05) | dict.fromkeys(RANDOM, 1.5)


@pytest.fixture(scope="module")
def pinned(tricot_program):
    result = Tricot(tricot_program, ROOT).json("run", FILES["version1"], "--steps", 0)
    revision = result["solver_revision"]
    path = folder_of(revision) / "scenes.json"
    assert path.exists(), f"solver revision {revision} has no {path}: run tests/golden/renew.py"
    return json.loads(path.read_text(encoding="utf-8"))


def is_brief(backend):
    return not FULL and backend not in ("cpu", "cpu-f64")


def scenes_of(backend):
    if not is_brief(backend):
        return [*FILES, *RANDOM]
    # compare_bundled holds each device to cpu-scalar on the bundled scenes.
    left_out = [] if backend == "cpu-scalar" else BUNDLED_SCENES
    return [*(name for name, path in FILES.items() if path not in left_out), *DEVICE_RANDOM]


@pytest.mark.parametrize(
    ("backend", "name"), [(backend, name) for backend in BACKENDS for name in scenes_of(backend)]
)
def test_a_scene_ends_in_its_pinned_state(tricot, pinned, backend, name):
    assert name in pinned, f"{name} has no pinned hash: run tests/golden/renew.py"
    path = scene_path(name, tricot.folder)
    kind, options = "float64" if backend == "cpu-f64" else "float32", []
    if is_brief(backend) and name in FILES:
        kind, options = "float32_early", ["--steps", EARLY_STEP]
    result = tricot.json("run", path, "--backend", backend, "--threads", 1, *options)
    assert result["finite"]
    assert result["strain_mean"] < STRAIN_LIMITS[name]
    if kind == "float64" and result["creases"]["hinges"] > 0:
        assert kind not in pinned[name], "cpu-f64 takes a hinge's angle from libm"
    else:
        assert result["hash"] == pinned[name][kind]


def test_every_pinned_hash_has_its_scene(pinned):
    assert pinned.keys() == {*FILES, *RANDOM}


def test_the_scenes_that_every_backend_finishes_run_every_pass_but_the_probe(tricot):
    paths = [scene_path(name, tricot.folder) for name in DEVICE_RANDOM] + SPECIMENS
    options = ["--backends", "cpu", "--math", "fast", "--every", 4, "--threads", 1]
    results = tricot.json("compare", *paths, *options)["results"]
    ran = {entry["pass"] for result in results for entry in result["passes"]}
    assert PASSES - ran == {"probe"}
