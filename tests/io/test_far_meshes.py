"""A mesh that lies far from the origin in its own file moves as it would near it."""

import numpy as np
import pytest

SQUARE = np.array([[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]]) / 8
TRIANGLES = [[0, 2, 1], [1, 2, 3]]
DRIFT = np.array([0.01, -0.004, 0.002])  # m/s
FAR = {
    "along x": {"at": [1000, 0, 0]},
    "a short way": {"at": [0, -40, 0]},
    "on a map": {"at": [4.5e5, 300, -5.4e6]},
    "in millimetres": {"at": [700, 2, 900], "scale": 0.001},
    "scaled up": {"at": [0, 0, 2000], "scale": 1000},
    "turned": {"at": [3000, 0, 0], "rotation": [1, 2, 3, 4]},
    "moved further": {"at": [500, 0, 0], "origin": [0, 0, 8000], "rotation": [0, 1, 0, 1]},
    "moved home": {"at": [5000, 0, 0], "origin": [-5000, 0, 0]},
}


def cloth(at, scale=1, **placement):
    mesh = {"vertices": ((SQUARE + at) / scale).tolist(), "triangles": TRIANGLES, "scale": scale}
    return {"mesh": mesh, "velocity": DRIFT.tolist(), **placement}


def assert_drifts(tricot, *arguments, rows=slice(None)):
    start, end = (tricot.positions(*arguments, "--steps", steps)[rows] for steps in (0, 60))
    assert np.allclose(end - start, DRIFT, rtol=0, atol=1e-4)


@pytest.mark.parametrize("name", FAR)
def test_it_drifts_at_its_speed(tricot, write_scene, name):
    scene = write_scene({"gravity": [0, 0, 0], "cloths": [cloth(**FAR[name])]})
    assert_drifts(tricot, scene)
    assert "from the world's origin" not in tricot("run", scene, "--steps", 1).stderr


def test_several_cloths_share_the_place(tricot, write_scene):
    grid = {"grid": {"columns": 2, "rows": 2}, "origin": [0, 0, 2000.5], "velocity": DRIFT.tolist()}
    cloths = [cloth([0, 0, 2000]), cloth([0, 0.25, 2000]), grid]
    assert_drifts(tricot, write_scene({"gravity": [0, 0, 0], "cloths": cloths}))


def test_a_stray_vertex_does_not_count(tricot, write_scene):
    stray = cloth([1000, 0, 0])
    stray["mesh"]["vertices"].append([0, 0, 0])
    assert_drifts(tricot, write_scene({"gravity": [0, 0, 0], "cloths": [stray]}), rows=slice(4))


@pytest.mark.parametrize("more", [[], ["--set", "cloths.0.origin=[0,1,0]"]])
def test_a_bare_obj_drifts_at_its_speed(tricot, tmp_path, more):
    lines = [f"v {x} {y} {z}" for x, y, z in SQUARE + np.array([2000, 700, -3000])]
    (tmp_path / "far.obj").write_text("\n".join([*lines, "f 1 3 2", "f 2 3 4"]))
    settings = ["--set", "gravity=[0,0,0]", "--set", f"cloths.0.velocity={DRIFT.tolist()}"]
    assert_drifts(tricot, "far.obj", *settings, *more)


@pytest.mark.parametrize(
    ("cloths", "keys"),
    [
        ([cloth([0, 0, 0]), cloth([0, 0, 900])], {}),
        ([cloth([0, 0, 900])], {"world_origin": [0] * 3}),
    ],
)
def test_cloth_that_is_left_far_away_gets_a_warning(tricot, write_scene, cloths, keys):
    said = tricot("run", write_scene({"cloths": cloths, **keys}), "--steps", 1).stderr
    assert f"cloths[{len(cloths) - 1}] lies 900 m from the world's origin" in said
    assert "(0, 0, 900)" in said


def test_a_garment_on_a_figure_keeps_its_cloths_origin(tricot, write_scene):
    """The world's origin is part of the hash."""
    scene = write_scene({"steps": 1, "cloths": [cloth([0.3, 1.8, 0], origin=[5, 0, 0.01])]})
    given = tricot.json("run", scene, "--set", "world_origin=[5,0,0.01]")
    assert tricot.json("run", scene)["hash"] == given["hash"]


@pytest.mark.parametrize("at", [[0, 4096, 0], [-20000, 512, 9000]])
def test_it_slides_down_a_far_mesh_collider_as_down_a_near_one(tricot, write_scene, at):
    def slide(at):
        ramp = np.array([[-1, 0.25, -1], [1, -0.25, -1], [-1, 0.25, 1], [1, -0.25, 1]]) + at
        mesh = {"vertices": ramp.tolist(), "triangles": TRIANGLES}
        scene = {
            "solver": {"substeps": 10},
            "cloths": [cloth(np.add(at, [0, 1 / 64, 0]))],
            "colliders": [{"shape": "mesh", "mesh": mesh, "friction": 0.1}],
        }
        return tricot.positions(write_scene(scene), "--steps", 30) - at

    near = slide([0, 0, 0])
    assert near[:, 0].min() > 0.1 and near[:, 1].min() > -0.25
    assert np.allclose(slide(at), near, rtol=0, atol=1e-4)
