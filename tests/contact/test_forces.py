"""The forces that a run reports, against statics."""

import os
import subprocess

import numpy as np
import pytest
from fabrics import G, first, sheet
from solids import block

from conftest import FLOAT32_BACKENDS, Run

MATERIALS = ["cotton", "leather", {}]


def weight_of(run):
    return G * sum(cloth["mass"] for cloth in run["cloths"])


def level(material, **keys):
    return {
        "mesh": sheet(12, 12, 0.03, level=True),
        "origin": [0, 0.01, -0.18],
        "material": material,
        **keys,
    }


BALL = {"shape": "sphere", "radius": 0.12, "center": [0, -0.12, 0], "friction": 1}
ROD = {"shape": "capsule", "start": [-1, 0, 0], "end": [1, 0, 0], "radius": 0.005, "friction": 1}


@pytest.mark.parametrize("material", MATERIALS)
@pytest.mark.parametrize("collider", [BALL, ROD, block("mesh", 0.1, 0.1, 0.1, center=[0, -0.1, 0])])
def test_a_sheet_at_rest_weighs_on_a_collider(simulate, material, collider):
    run = simulate(level(material), 150, {"colliders": [collider]}, damping=6)
    assert run["colliders"][0]["force"] == pytest.approx(
        [0, -weight_of(run), 0], abs=0.01 * weight_of(run)
    )
    assert run["cloths"][0]["pin_force"] == [0, 0, 0]


@pytest.mark.parametrize("material", MATERIALS)
@pytest.mark.parametrize(
    ("pins", "solver"),
    [
        (first(13), {}),
        ({"indices": [0, 12]}, {}),
        ({"indices": [0, 12], "stiffness": 50}, {}),
        ({"indices": [0, 12]}, {"iterations": 2, "relaxation": "jacobi"}),
        (first(13), {"coarse_levels": True}),
    ],
)
def test_a_sheet_at_rest_weighs_on_its_pins(simulate, material, pins, solver):
    """Cotton is bowed by 0.1 mm. Perfectly flat, it cannot fold, and may quiver for ever."""
    bow = 1e-3 if material == "cotton" else 0
    mesh = sheet(12, 12, 0.03)
    mesh["vertices"] = [[x, y, bow * (x * x + y * y)] for x, y, _ in mesh["vertices"]]
    run = simulate({"mesh": mesh, "material": material, "pins": pins}, 120, damping=6, **solver)
    assert run["cloths"][0]["pin_force"] == pytest.approx(
        [0, -weight_of(run), 0], abs=0.01 * weight_of(run)
    )


def test_torque_is_about_the_colliders_position(simulate):
    board = block("box", 1, 0.01, 1, center=[0.3, -0.01, -0.2])
    run = simulate(level("cotton"), 30, {"colliders": [board]})
    assert run["colliders"][0]["torque"] == pytest.approx(
        np.cross([-0.3, 0, 0.2], [0, -weight_of(run), 0]), abs=0.003 * weight_of(run)
    )


def test_sliding_cloth_drags_its_floor_by_coulombs_law(simulate):
    run = simulate(
        level("cotton", velocity=[3, 0, 0]),
        20,
        {"colliders": [{"shape": "plane", "friction": 0.4}]},
    )
    assert run["colliders"][0]["force"] == pytest.approx(
        np.array([0.4, -1, 0]) * weight_of(run), abs=0.01 * weight_of(run)
    )


@pytest.mark.parametrize("sewn", [0, 4])
def test_pins_bear_what_is_sewn_to_their_cloth(tricot, write_scene, sewn):
    """The stitches are on the pinned row itself, or on the last."""
    upper = {"name": "upper", "mesh": sheet(4, 4, 0.03, False), "pins": first(5)}
    lower = {"name": "lower", "mesh": sheet(4, 4, 0.03, False), "origin": [0, -0.03 * sewn, 0]}
    sides = [
        {"cloth": "upper", "indices": list(range(5 * sewn, 5 * sewn + 5))},
        {"cloth": "lower", **first(5)},
    ]
    run = Run(
        tricot,
        write_scene(
            {"solver": {"damping": 6}, "cloths": [upper, lower], "seams": [{"between": sides}]}
        ),
        60,
    )
    assert [cloth["pin_force"][1] for cloth in run["cloths"]] == pytest.approx(
        [-weight_of(run), 0], rel=0.01
    )


def test_measuring_changes_nothing_and_every_backend_agrees(tricot, write_scene):
    hung = level("cotton", pins={"indices": [0]}, self_collision="triangles")
    scene = {"steps": 12, "solver": {"substeps": 4}, "cloths": [hung], "colliders": [BALL, ROD]}
    plain = tricot.json("run", write_scene(scene))
    for backend in FLOAT32_BACKENDS:
        measured = tricot.json(
            "run", write_scene(scene | {"forces": "fields"}), "--backend", backend
        )
        assert [measured[key] for key in ("hash", "cloths", "colliders")] == [
            plain[key] for key in ("hash", "cloths", "colliders")
        ]
        assert measured["dispatches_per_step"] > plain["dispatches_per_step"]
    assert min(abs(collider["force"][1]) for collider in plain["colliders"]) > 0


def test_a_run_without_a_step_has_no_forces(simulate):
    run = simulate(level("cotton"), 0, {"colliders": [BALL]})
    assert run["colliders"] == [{"name": "", "force": None, "torque": None}]


def test_the_examples_ball_is_caught_and_comes_to_rest():
    output = subprocess.run(
        [os.environ["TRICOT_CATCH"]], capture_output=True, text=True, check=True
    ).stdout
    _, height, speed, force = np.loadtxt(output.splitlines()[1:]).T
    assert speed[0] < -1 and height.min() > -0.5
    assert np.abs(speed[-4:]).max() < 0.01
    assert force[-4:] == pytest.approx(1, abs=0.01)
