"""Tubes, vertex groups, regions and painted values."""

import math

import numpy as np
import pytest

from conftest import read_obj

LIMP = {"stretch": 0, "shear": 0, "bending_model": "none"}
GRID = {"columns": 3, "rows": 3, "spacing": 0.5}
RINGS = [{"center": [0, 1, 0], "radii": [0.1, 0.2]}, {"center": [0, 0, 0], "radii": [0.3, 0.4]}]
SQUARE = {"vertices": [[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]]}
SQUARE["triangles"] = [[0, 2, 1], [1, 2, 3]]
OBJ = """v 0 0 0 0.1 0 0\nv 1 0 0 0.4 0 0\nv 0 0 1 1 0 0\nv 1 0 1 0 0 0
o Front panel\ng near both\nf 1 3 2\ng both\nusemtl Dark blue\nf 2 3 4\n"""


@pytest.fixture
def drops(tricot, write_scene):
    """How far each particle of a limp cloth falls."""

    def measure(cloth):
        path = write_scene({"cloths": [{"material": LIMP, **cloth}], "solver": {"substeps": 2}})
        start, end = (tricot.positions(path, "--steps", steps) for steps in (0, 30))
        return start[:, 1] - end[:, 1]

    return measure


def held(drops):
    return np.flatnonzero(drops == 0).tolist()


@pytest.mark.parametrize("arc", [None, math.pi])
def test_a_tube_passes_through_its_rings_and_faces_out(tricot, write_scene, arc):
    tube = {"columns": 5 if arc else 8, "rows": 3, "rings": RINGS} | ({"arc": arc} if arc else {})
    tricot.positions(write_scene({"cloths": [{"mesh": {"tube": tube}}]}), "--steps", 0)
    points, triangles = read_obj(tricot.folder / "positions.obj")
    x, y, z = points.reshape(3, -1, 3)[1].T
    assert y == pytest.approx(0.5)
    assert np.hypot(x / 0.2, z / 0.3) == pytest.approx(1)
    assert (z.min(), z.max()) == pytest.approx((-0.3, 0 if arc else 0.3), abs=1e-6)
    assert len(triangles) == (16 if arc else 32)
    a, b, c = points[triangles].transpose(1, 0, 2)
    assert ((np.cross(b - a, c - a) * a)[:, [0, 2]].sum(axis=1) > 0).all()


def test_a_tube_takes_presets(drops):
    mesh = {"tube": {"columns": 4, "rows": 2, "rings": RINGS}}
    assert held(drops({"mesh": mesh, "pins": {"preset": "bottom-edge"}})) == [4, 5, 6, 7]


@pytest.mark.parametrize(
    ("selection", "pins"),
    [
        ({"region": {"min": [-9, 2.5, -9]}}, [0, 1, 2]),
        ({"region": {"min": [-9, 0, -9], "max": [9, 2, -0.1]}}, [5, 8]),
        ({"region": {"center": [0, 2, 0], "radius": 0.6}}, [1, 3, 4, 5, 7]),
        ({"region": {"point": [0, 2.1, 0], "normal": [0, 1, 1]}}, [0, 1, 3]),
        ({"preset": "top-edge", "region": {"max": [9, 9, 0]}}, [1, 2]),
    ],
)
def test_a_region_is_in_world_space(drops, selection, pins):
    cloth = {"grid": GRID, "origin": [0, 2, 0], "rotation": [0, 1, 0, 1], "pins": selection}
    assert held(drops(cloth)) == pins


def test_a_region_sees_a_mesh_scaled(drops):
    pins = {"region": {"center": [2, 0, 2], "radius": 0.1}}
    assert held(drops({"mesh": SQUARE | {"scale": 2}, "pins": pins})) == [3]


@pytest.mark.parametrize(
    ("group", "pins"),
    [
        ("near", [0, 1, 2]),
        ("both", [0, 1, 2, 3]),
        ("Front panel", [0, 1, 2, 3]),
        ("material:Dark blue", [1, 2, 3]),
        ("color:red", [2]),
        ("own", [3]),
    ],
)
def test_an_obj_file_has_vertex_groups(drops, tmp_path, group, pins):
    (tmp_path / "square.obj").write_text(OBJ)
    own = [{"name": "own", "indices": [0, 3], "weights": [0.4, 0.5]}]
    mesh = {"file": "square.obj", "vertex_groups": own}
    assert held(drops({"mesh": mesh, "pins": {"vertex_group": group}})) == pins


@pytest.mark.parametrize(
    ("paint", "distances"),
    [
        ({"by": "color:red", "values": [0.1, 0.2]}, [0.11, 0.14, 0.2, 0]),
        ({"from_pins": 1.25, "values": [0, 0.5]}, [0.5, 0.4, 0.4, 0]),
        ({"from": [0, 0, 0], "to": [2, 0, 0], "values": [0.1, 0.3]}, [0.1, 0.2, 0.1, 0]),
        ([{"value": 0.1}, {"indices": [1], "value": 0.3}], [0.1, 0.3, 0.1, 0]),
        ({"region": {"max": [0, 0, 9]}, "value": 0.2}, [0.2, 1.25, 0.2, 0]),
    ],
)
def test_paint_gives_each_particle_its_value(drops, tmp_path, paint, distances):
    (tmp_path / "square.obj").write_text(OBJ)
    skin = {"bones": [{}], "max_distance": paint}
    cloth = {"mesh": {"file": "square.obj"}, "pins": {"indices": [3]}, "skin": skin}
    assert drops(cloth) == pytest.approx(distances, rel=0.01)


def painted(paint):
    return {"skin": {"bones": [{}], "max_distance": paint}}


@pytest.mark.parametrize(
    ("cloth", "message"),
    [
        (
            {"pins": {"vertex_group": "hen"}},
            'no vertex group is called "hen"; the nearest is "hem"',
        ),
        ({"pins": {"vertex_group": "hem"}}, "gives no vertex a weight of 0.5"),
        ({"pins": {"region": {"min": [5, 0, 0]}}}, "pins.region: holds none of the particles"),
        ({"pins": {"region": {"radius": 1}}}, 'needs both "center" and "radius"'),
        (painted({"from_pins": 1, "values": [0, 1]}), "from_pins: the cloth has no pins"),
        (painted({"value": 1, "by": "hem"}), 'max_distance: needs a "value", or else'),
        (painted([{"value": -1}]), "max_distance[0].value: must be a number from 0"),
    ],
)
def test_a_mistake_is_named(tricot, write_scene, cloth, message):
    mesh = SQUARE | {"vertex_groups": [{"name": "hem", "indices": [0], "weights": [0.2]}]}
    assert message in tricot.error("run", write_scene({"cloths": [{"mesh": mesh, **cloth}]}))
