"""Sewing, starting shapes and painted materials in a scene."""

import numpy as np
import pytest

from conftest import ROOT, read_obj

PANEL = {"grid": {"columns": 9, "rows": 5, "spacing": 0.1}}
SLEEVE = {
    "cloths": [
        PANEL | {"name": "front", "origin": [0, 0, 0.3]},
        PANEL | {"name": "back", "origin": [0, 0, -0.3]},
    ],
    "colliders": [{"shape": "capsule", "start": [0, -2, 0], "end": [0, 2, 0], "radius": 0.2}],
    "seams": [
        {"between": [{"cloth": "front", "preset": edge}, {"cloth": "back", "preset": edge}]}
        for edge in ("left-edge", "right-edge")
    ],
}


@pytest.fixture
def positions(tricot, write_scene, tmp_path):
    def run(scene, steps):
        tricot("run", write_scene(scene), "--steps", steps, "--obj", "out.obj")
        return read_obj(tmp_path / "out.obj")[0]

    return run


def gap(points):
    return np.linalg.norm(points[:45:9] - points[45::9], axis=1).max()


def test_panels_that_would_fall_start_sewn(positions):
    start = positions(SLEEVE, 0)
    assert gap(start) < 1e-3 and abs(start[:, 1].mean()) < 0.01
    assert gap(positions(SLEEVE | {"sew": False}, 0)) == pytest.approx(0.6)
    assert gap(positions(SLEEVE | {"gravity": [0, 0, 0]}, 0)) == pytest.approx(0.6)
    assert gap(positions(SLEEVE | {"colliders": []}, 0)) == pytest.approx(0.6)


def test_every_kind_of_math_starts_from_the_same_sewn_shape(tricot, write_scene):
    worn = [cloth | {"skin": {"bones": [{}], "max_distance": 0.01}} for cloth in SLEEVE["cloths"]]
    scene = write_scene(SLEEVE | {"cloths": worn, "steps": 3})
    assert tricot.json("compare", scene, "--backends", "cpu", "--math", "fast")["passed"]


def test_a_sewn_garment_is_skinned_and_pinned_as_it_was_sewn(positions):
    bone = {"keyframes": [{"time": 0.1, "offset": [0, 0.1, 0]}]}
    worn = {"pins": {"preset": "top-edge"}, "skin": {"bones": [bone], "max_distance": 0.01}}
    scene = SLEEVE | {"cloths": [cloth | worn for cloth in SLEEVE["cloths"]]}
    start, end = positions(scene, 0), positions(scene, 20)
    assert gap(start) < 1e-3
    assert end[:9] == pytest.approx(np.add(start[:9], [0, 0.1, 0]), abs=1e-5)
    assert end == pytest.approx(np.add(start, [0, 0.1, 0]), abs=0.0101)


def test_stitches_that_stay_open_are_reported(tricot, write_scene):
    held = [cloth | {"pins": {"indices": [0]}} for cloth in SLEEVE["cloths"]]
    scene = write_scene(SLEEVE | {"cloths": held, "sew": True, "steps": 2})
    result = tricot("run", scene)
    assert "seams[0]: cannot close: its widest stitch stays 600 mm open" in result.stderr
    assert "stitches are open, by up to 600 mm" in result.stdout
    seams = tricot.json("run", scene)["seams"]
    assert seams["stitches"] == 10 and 0 < seams["open"] < 5
    assert seams["widest_gap"] == pytest.approx(0.6)


def test_a_cloth_starts_in_a_shape_that_a_run_wrote(tricot, positions, tmp_path):
    cloth = PANEL | {"pins": {"preset": "top-corners"}, "origin": [3, 0, 0], "velocity": [0, 0, 2]}
    swung = positions({"cloths": [cloth]}, 10)
    (tmp_path / "out.obj").rename(tmp_path / "swung.obj")
    skin = {"bones": [{}], "max_distance": 0}
    again = {"cloths": [cloth | {"start": {"file": "swung.obj"}, "skin": skin}]}
    assert positions(again, 0) == pytest.approx(swung, abs=1e-6)
    assert positions(again, 5) == pytest.approx(swung, abs=1e-5)


@pytest.mark.parametrize(
    ("key", "value", "instead"),
    [
        ("stretch_scale", 4, {"stretch": 200, "shear": 20}),
        ("bending_scale", 4, {"bending": 4e-3}),
        ("drag_scale", 0, {"drag": 0, "lift": 0}),
    ],
)
def test_paint_scales_the_material(positions, key, value, instead):
    def end(material, **keys):
        material = {"stretch": 50, "shear": 5, "bending": 1e-3} | material
        cloth = PANEL | {"pins": {"indices": [0, 1, 9, 10]}, "material": material} | keys
        surroundings = {"solver": {"substeps": 20}, "air": {}, "gravity": [0, -9, 4]}
        return positions(surroundings | {"cloths": [cloth]}, 15)

    assert end({}, **{key: value}) == pytest.approx(end(instead), abs=1e-4)
    assert np.abs(end({}) - end(instead)).max() > 2e-3


def test_damping_pulls_and_the_scale_of_distances_act(positions):
    def drop(steps, **keys):
        return -positions({"cloths": [PANEL | keys]}, steps)[:, 1].mean()

    assert drop(120, damping=20) - drop(60, damping=20) == pytest.approx(9.81 / 20, rel=0.05)
    assert drop(90, skin={"bones": [{}], "pull": 10}) == pytest.approx(0.0981, rel=0.01)
    skin = {"bones": [{}], "max_distance": 0.1, "distance_scale": 2}
    assert drop(30, skin=skin) == pytest.approx(0.2, rel=0.001)
    skin["keyframes"] = [{"time": 0.4, "distance_scale": 0.5}]
    assert drop(60, skin=skin) == pytest.approx(0.05, rel=0.01)


def test_the_ends_of_a_stitch_follow_the_same_joints(positions):
    panel = {"grid": {"columns": 9, "rows": 4, "spacing": 0.08}, "pins": {"preset": "top-edge"}}
    panel |= {"skin": {"character": "walker", "joints": ["hips", "thigh*"], "smoothing": 0.2}}
    walker = {"name": "walker", "mesh": {"file": str(ROOT / "scenes/meshes/figure.json")}}
    scene = {
        "characters": [walker | {"play": {"clip": "walk", "blend": 0.1}}],
        "cloths": [
            panel | {"name": "front", "origin": [0, 0.75, 0.2]},
            panel | {"name": "back", "origin": [0.03, 0.75, -0.2]},
        ],
        "seams": SLEEVE["seams"],
    }
    start, end = positions(scene, 0), positions(scene, 15)
    assert np.abs(end - start)[[0, 8]].max() > 0.01
    assert end[[0, 8]] == pytest.approx(end[[36, 44]], abs=5e-4)
