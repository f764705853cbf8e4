"""Cloth that is too large for one work-group agrees on every backend, in fewer launches."""

import pytest

from conftest import FUSING_BACKENDS

GRID = {"columns": 131, "rows": 125, "spacing": 0.008, "orientation": "horizontal"}
SHEET = {"grid": GRID, "pins": {"preset": "top-corners"}}
SCRAP = {"grid": {"columns": 7, "rows": 6}, "origin": [0, 1, 0], "material": "cotton"}
BALL = {"shape": "sphere", "center": [0, -0.2, 0], "radius": 0.2}
FLOOR = {"shape": "plane", "point": [0, -0.004, 0], "normal": [0, 1, 0]}

# Each scene's changes to a hanging sheet, and whether it must run in tiles.
SCENES = {
    "mesh": ({"cloths": [{"mesh": {"file": "sheet.obj"}, "pins": {"indices": [0, 130]}}]}, True),
    "coarse": ({"solver": {"substeps": 2, "coarse_levels": True}}, True),
    "contact": ({"cloths": [{**SHEET, "self_collision": "particles"}], "colliders": [BALL]}, True),
    "mixed": ({"cloths": [SCRAP, SHEET, SCRAP], "air": {"wind": [3, 0, 1]}}, False),
    "asleep": (
        {
            "steps": 40,
            "solver": {"substeps": 1, "rest_speed": 10},
            "cloths": [{"grid": GRID}],
            "colliders": [FLOOR],
        },
        True,
    ),
    "iterations": ({"solver": {"substeps": 2, "iterations": 2}}, False),
    "jacobi": ({"solver": {"substeps": 2, "relaxation": "jacobi"}}, False),
}


@pytest.mark.parametrize("device", FUSING_BACKENDS)
@pytest.mark.parametrize("name", SCENES)
def test_fused_launches_give_the_hash_of_the_cpu(tricot, write_scene, name, device):
    changes, tiled = SCENES[name]
    hanging = {"steps": 2, "solver": {"substeps": 2}, "cloths": [SHEET]}
    if name == "mesh":
        tricot("run", write_scene(hanging), "--obj", "sheet.obj")
    scene = write_scene(hanging | changes)
    expected = tricot.json("run", scene, "--backend", "cpu-scalar")
    result = tricot.json("run", scene, "--backend", device, "--launches", "fused")
    assert (result["hash"], result["finite"]) == (expected["hash"], True)
    assert result["resting_fraction"] == (name == "asleep")
    # Tiles solve a substep's twelve colours, or more, in one launch.
    saved = result["dispatches_per_step"] - result["launches_per_step"]
    assert result["launches_per_step"] >= 2 * result["substeps"], "one group has taken it"
    assert saved >= (11 * result["substeps"] if tiled else 1)
