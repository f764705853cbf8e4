"""Scenes on the backend's own device give the CPU's bits, and the validation layers say nothing.

lavapipe compiles a fused kernel for seconds in every world, so only --full takes every scene.
"""

import json

import pytest

from conftest import BUNDLED_SCENES, FULL, LISTED_BACKENDS, NO_VULKAN

DEVICES = [name for name in LISTED_BACKENDS if name.startswith("vulkan")]
each_device = pytest.mark.parametrize("device", DEVICES)

LAYER = "VK_LAYER_KHRONOS_validation"
VALIDATING = {
    "VK_INSTANCE_LAYERS": LAYER,
    "VK_LOADER_DEBUG": "layer",
    "VK_LAYER_ENABLES": "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT:"
    "VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT",
}


def sheet(side, substeps):
    grid = {"columns": side, "rows": side, "spacing": 0.01, "orientation": "horizontal"}
    cloth = {"grid": grid, "pins": {"preset": "top-corners"}}
    return {"steps": 3, "solver": {"substeps": substeps}, "cloths": [cloth]}


def validated(tricot, *arguments):
    done = tricot(*arguments, "--threads", 1, "--json", env=VALIDATING)
    assert f'Insert instance layer "{LAYER}"' in done.stderr, "install vulkan-validationlayers"
    assert "Validation " not in done.stdout, done.stdout
    return json.loads(done.stdout)


@each_device
@pytest.mark.parametrize(
    ("scene", "options"),
    [
        pytest.param(sheet(20, 100), ["--launches", "fused"], id="resident-past-the-loop-limit"),
        pytest.param(sheet(131, 2), ["--launches", "fused"], id="tiles"),
        pytest.param(sheet(20, 3), ["--launches", "plain", "--group-size", 32], id="plain-32"),
        pytest.param(sheet(20, 3), ["--launches", "plain", "--group-size", 256], id="plain-256"),
    ],
)
def test_a_sheet_has_the_cpus_hash(tricot, write_scene, device, scene, options):
    path = write_scene(scene)
    result = validated(tricot, "run", path, "--backend", device, *options)
    assert result["finite"] and result["strain_mean"] > 0
    assert result["hash"] == tricot.json("run", path, "--backend", "cpu-scalar")["hash"]


@each_device
def test_fast_math_stays_within_its_tolerance(tricot, write_scene, device):
    options = ["--backends", device, "--math", "fast", "--launches", "plain"]
    (result,) = validated(tricot, "compare", write_scene(sheet(20, 3)), *options)["results"]
    assert 0 < result["max_error_m"] <= result["tolerance"]


@each_device
@pytest.mark.skipif(not FULL, reason="it runs with --full")
@pytest.mark.parametrize("launches", ["plain", "fused"])
@pytest.mark.parametrize("scene", BUNDLED_SCENES, ids=lambda scene: scene.stem)
def test_every_bundled_scene_is_identical(tricot, device, scene, launches):
    options = ["--backends", device, "--launches", launches, "--quick"]
    (result,) = validated(tricot, "compare", scene, *options)["results"]
    assert result["identical"] and result["steps_compared"] >= 12


@each_device
def test_a_missing_device_or_driver_is_named(tricot, device):
    arguments = ["run", "hang", "--backend"]
    assert "no device vulkan:99" in tricot.error(*arguments, "vulkan:99", status=3)
    assert "mesa-vulkan-drivers" in tricot.error(*arguments, device, env=NO_VULKAN, status=3)
