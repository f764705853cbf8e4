"""Odd sizes, and worlds that lack pins, free particles or colliders, agree on every backend."""

from conftest import FLOAT32_BACKENDS, FULL

BALL = {"shape": "sphere", "center": [0, -0.21, 0], "radius": 0.2}


def sheet(columns, rows, pins=(0, 1), colliders=(BALL,)):
    grid = {"columns": columns, "rows": rows, "spacing": 0.02, "orientation": "horizontal"}
    return {
        "steps": 60 if FULL else 6,
        "solver": {"substeps": 4},
        "cloths": [{"grid": grid, "pins": {"indices": list(pins)}}],
        "colliders": list(colliders),
    }


SCENES = {
    "2x2": sheet(2, 2),
    "3x67": sheet(3, 67),
    "65x65": sheet(65, 65),
    "no-pins": sheet(9, 9, pins=()),
    "all-pins": sheet(9, 9, pins=range(81)),
    "no-colliders": sheet(9, 9, colliders=()),
}


def test_every_shape_is_identical(tricot, write_scene):
    paths = [write_scene(scene, f"{name}.json") for name, scene in SCENES.items()]
    results = tricot.json("compare", *paths, "--backends", ",".join(FLOAT32_BACKENDS))["results"]
    assert len(results) == len(SCENES) * len(FLOAT32_BACKENDS)
    for result in results:
        assert result["identical"]
        assert result["steps_compared"] == SCENES[result["scene"]]["steps"]
