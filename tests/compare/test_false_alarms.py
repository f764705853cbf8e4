"""Scenes that are hard to compare within rounding, and in which a sound backend must pass."""

import pytest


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
    listed = ["--backends", "cpu", "--math", "fast", *options]
    (fast,) = tricot.json("compare", scene, *listed)["results"]
    assert 0 < fast["max_error_m"] <= fast["tolerance"]


TORN = {
    "grid": {"columns": 6, "rows": 6},
    "self_collision": "triangles",
    "pins": {"preset": "top-edge"},
    "particles": {"preset": "bottom-edge", "mass": 0.1},
    "material": {"stretch": 20, "tear_strain": 0.05},
}


def test_the_empty_box_of_a_torn_triangle_raises_no_false_alarm(tricot, write_scene):
    scene = write_scene({"steps": 6, "solver": {"substeps": 3}, "cloths": [TORN]})
    (result,) = tricot.json("compare", scene, "--backends", "cpu-f64", "--every", 1)["results"]
    assert result["steps_compared"] == 6 and result["max_error_m"] <= result["tolerance"] < 1e-3


def test_an_edge_on_a_cell_of_the_cloths_bounds_raises_no_false_alarm(tricot, write_scene):
    """With its radius, the whole last column ends at x = 1/8."""
    grid = {"columns": 9, "rows": 8, "spacing": 0.03, "orientation": "horizontal"}
    scene = {
        "steps": 1,
        "world_origin": [0, 0, 0],
        "cloths": [{"grid": grid, "origin": [0.004, 0, 0]}],
        "colliders": [{"shape": "sphere", "radius": 0.04, "center": [0, -1, 0]}],
    }
    (result,) = tricot.json("compare", write_scene(scene), "--backends", "cpu-f64")["results"]
    assert 0 < result["max_error_m"] <= result["tolerance"] < 1e-5
