"""The reference's contact, friction and impacts."""

import math

import numpy as np
import pytest

from conftest import FULL, Run, read_obj

IMPLICIT = ["--set", "solver.method=implicit"]


def level_grid(columns, spacing):
    return {"columns": columns, "rows": columns, "spacing": spacing, "orientation": "horizontal"}


def run_without_crossing(tricot, scene, steps, *changes):
    overrides = [f"--set={change}" for change in changes]
    run = Run(tricot, scene, steps, *IMPLICIT, "--check-every=1", *overrides)
    assert run["intersections"] == 0
    assert run["residual"] <= 1e-6
    return run


def test_a_twisted_strip_never_crosses_itself(tricot):
    coarse = ['cloths[0].grid={"columns":4,"rows":14,"spacing":0.075}', "solver.substeps=1"]
    run = run_without_crossing(tricot, "twist", 180, *([] if FULL else coarse))
    waist = run.points[abs(run.points[:, 1] - run.points[:, 1].mean()) < 0.05]
    assert np.hypot(waist[:, 0], waist[:, 2]).max() < 0.06  # it is wound into a rope


def test_five_sheets_lie_on_a_sphere_in_their_order(tricot):
    grid = '{"columns":7,"rows":7,"spacing":0.1,"orientation":"horizontal"}'
    coarse = [f"cloths[{i}].grid={grid}" for i in range(5)] + ["solver.substeps=1"]
    run = run_without_crossing(tricot, "layers", *([90] if FULL else [30, *coarse]))
    tops = [sheet[:, 1].max() for sheet in np.split(run.points, 5)]
    assert 0.39 < tops[0] < tops[1] < tops[2] < tops[3] < tops[4] < 0.47
    assert min(sheet[:, 1].min() for sheet in np.split(run.points, 5)) < 0.25


@pytest.mark.parametrize("material", ["silk", "cotton", "leather"])
def test_a_coarse_sheet_settles_on_a_small_swept_sphere(tricot, write_scene, material):
    cloth = {"grid": level_grid(8, 0.04), "origin": [0, 0.12, 0], "material": material}
    path = write_scene({"cloths": [cloth], "colliders": [{"shape": "sphere", "radius": 0.1}]})
    assert tricot.json("settle", path, "--max-iterations", 400)["converged"]


@pytest.mark.parametrize("substeps", [4, 64])
def test_cloth_stays_on_a_floor_that_starts_to_rise(tricot, write_scene, substeps):
    keyframes = [{"time": 0.1, "offset": [0, 0, 0]}, {"time": 1.1, "offset": [0, 1, 0]}]
    cloth = {"grid": level_grid(3, 0.05), "origin": [0, 0.001, 0], "material": "cotton"}
    scene = {"cloths": [cloth], "colliders": [{"shape": "plane", "keyframes": keyframes}]}
    path = write_scene(scene | {"solver": {"method": "implicit", "substeps": substeps}})
    assert Run(tricot, path, 12).points[:, 1] == pytest.approx(0.10025, abs=1e-4)
    kick = Run(tricot, path, 7)["colliders"][0]["force"][1]
    assert kick == pytest.approx(-0.15 * 0.1**2 * (9.81 + 60), rel=0.1)


def slope(write_scene, degrees):
    """A sheet just above a plane whose friction angle is 26.6 degrees."""
    angle = math.radians(degrees)
    cloth = {"grid": level_grid(6, 0.03), "origin": [0, 0.002, 0], "material": "cotton"}
    gravity = [0, -9.81 * math.cos(angle), 9.81 * math.sin(angle)]
    plane = {"shape": "plane", "friction": 0.5}
    return write_scene({"gravity": gravity, "cloths": [cloth], "colliders": [plane]})


def test_settled_cloth_sticks_below_the_friction_angle(tricot, write_scene):
    result = tricot.json("settle", slope(write_scene, 25.5), "--obj", "rest.obj")
    _, normal, along = result["colliders"][0]["force"]
    assert -along / normal == pytest.approx(math.tan(math.radians(25.5)), rel=1e-5)
    assert abs(read_obj(tricot.folder / "rest.obj")[0][:, 2].mean()) < 0.015


def test_above_the_friction_angle_there_is_no_equilibrium(tricot, write_scene):
    assert "nothing holds the cloth" in tricot.error("settle", slope(write_scene, 27.5), status=1)


@pytest.mark.parametrize("substeps", [4, 32, 512])
def test_a_landing_has_the_friction_of_its_impulse(tricot, write_scene, substeps):
    """It lands at (1, -1) m/s, and so goes on at 1 - 0.4 m/s."""
    cloth = {"grid": level_grid(2, 0.1), "origin": [0, 0.002, 0], "velocity": [1, -1, 0]}
    scene = {"gravity": [0, 0, 0], "solver": {"method": "implicit", "substeps": substeps}}
    path = write_scene(
        scene | {"cloths": [cloth], "colliders": [{"shape": "plane", "friction": 0.4}]}
    )
    before, after = (Run(tricot, path, steps).points.mean(axis=0) for steps in (1, 2))
    assert (after - before) * 60 == pytest.approx([0.6, 0, 0], abs=0.01)


@pytest.mark.parametrize("substeps", [8, 16, 32, 64])
def test_a_sliding_landing_does_not_depend_on_the_substep(tricot, write_scene, substeps):
    """Once it has landed, it has had all the friction that it would have had on the ground."""
    cloth = {"grid": level_grid(3, 0.075), "origin": [0, 0.012, 0], "material": "knit"}
    scene = {"acceleration": [6, 0, 0], "solver": {"method": "implicit", "substeps": substeps}}
    path = write_scene(scene | {"cloths": [cloth], "colliders": [{"shape": "plane"}]})
    before, after = (Run(tricot, path, steps).points.mean(axis=0) for steps in (11, 12))
    speed = (6 - 0.5 * 9.81) * 11.5 / 60
    assert (after - before) * 60 == pytest.approx([speed, 0, 0], abs=0.01 * speed)


@pytest.mark.parametrize("substeps", [4, 32, 128, 512])
def test_cloth_does_not_bounce_off_a_rigid_limit(tricot, write_scene, substeps):
    cloth = {
        "grid": {"columns": 2, "rows": 2, "spacing": 0.1},
        "pins": {"preset": "top-edge"},
        "particles": {"indices": [2, 3], "velocity": [0, -1, 0]},
        "material": {"stretch": 0, "shear": 0, "bending": 0, "max_stretch": 0.1},
    }
    scene = {"gravity": [0, 0, 0], "solver": {"method": "implicit", "substeps": substeps}}
    run = Run(tricot, write_scene(scene | {"cloths": [cloth]}), 3)
    assert run.points[2:, 1] == pytest.approx(-0.06, abs=1e-5)
