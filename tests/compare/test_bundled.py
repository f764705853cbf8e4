"""Every bundled scene agrees with the reference: in windows, or with --full from start to end."""

import pytest

from conftest import BUNDLED_SCENES, FLOAT32_BACKENDS, FULL

CHECKED = [name for name in FLOAT32_BACKENDS if name != "cpu-scalar"]
# Triangle contact takes long to examine pass by pass, and the random scenes have it too.
LIGHT_SCENES = [scene for scene in BUNDLED_SCENES if '"triangles"' not in scene.read_text()]


@pytest.mark.parametrize("launches", ["fused", "plain"] if FULL else ["auto"])
def test_strict_math_is_identical(tricot, launches):
    options = ["--launches", launches, *([] if FULL else ["--window", 2])]
    results = tricot.json("compare", "--backends", ",".join(CHECKED), *options)["results"]
    assert [(result["scene"], result["backend"]) for result in results] == [
        (scene.stem, backend) for scene in BUNDLED_SCENES for backend in CHECKED
    ]
    for result in results:
        assert result["identical"]
        assert result["steps_compared"] in ([result["steps"]] if FULL else [6, 8])


@pytest.mark.parametrize(
    "scene", BUNDLED_SCENES if FULL else LIGHT_SCENES, ids=lambda scene: scene.stem
)
def test_fast_math_raises_no_false_alarm(tricot, scene):
    backends = ",".join(CHECKED) if FULL else "cpu"
    arguments = ["compare", scene, "--backends", backends, "--math", "fast"]
    for result in tricot.json(*arguments, "--window", 4 if FULL else 1)["results"]:
        assert result["steps_compared"] in (
            3,
            4,
        )  # the last step of each window, and the very first
        assert 0 < result["max_error_m"] <= result["tolerance"]


@pytest.mark.parametrize(
    ("cloth", "capsule"),
    [
        ({"pins": {"preset": "top-edge"}}, {"center": [0, 0, -0.2]}),
        ({"origin": [0, 0, 0.1]}, {"start": [-0.5, 0, 0], "end": [0.5, 0, 0]}),
    ],
)
def test_a_swept_capsule_raises_no_false_alarm(tricot, write_scene, cloth, capsule):
    keyframes = [{"time": 1, "offset": [0, 0, 0.3]}]
    scene = {
        "steps": 60,
        "gravity": [0, -9.81, 0] if "pins" in cloth else [0, 0, -9.81],
        "cloths": [{"grid": {"columns": 8, "rows": 8, "spacing": 0.03}, **cloth}],
        "colliders": [{"shape": "capsule", "radius": 0.05, "keyframes": keyframes, **capsule}],
    }
    arguments = ["compare", write_scene(scene), "--backends", "cpu", "--math", "fast"]
    (result,) = tricot.json(*arguments)["results"]
    assert 0 < result["max_error_m"] <= result["tolerance"] < 1e-3


@pytest.mark.parametrize("options", [["--every", 1], ["--window", 2]])
def test_pins_that_come_and_go_raise_no_false_alarm(tricot, write_scene, options):
    """The worlds of a comparison go back and forth over these steps, each in its own way."""
    cloths = [
        {
            "grid": {"columns": 6, "rows": 5, "spacing": 0.03, "orientation": "horizontal"},
            "origin": [0.3 * i, 0, 0],
            "pins": [
                {"indices": [0, 5]},
                {"indices": list(range(6, 18)), "release_time": release / 60},
                {"indices": list(range(20, 30 - i)), "pin_time": (release + 3) / 60},
            ],
        }
        for i, release in enumerate([7, 7, 3])
    ]
    scene = write_scene({"steps": 14, "cloths": cloths})
    listed = ["--backends", "cpu-f64,cpu", *options]
    rounding, exact = tricot.json("compare", scene, *listed)["results"]
    assert 0 < rounding["max_error_m"] <= rounding["tolerance"] and exact["identical"]
    (fast,) = tricot.json("compare", scene, "--backends", "cpu", "--math", "fast", *options)[
        "results"
    ]
    assert 0 < fast["max_error_m"] <= fast["tolerance"]
