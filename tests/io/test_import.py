"""glTF, GLB, FBX, PLY and STL files: their meshes, skins and clips, and damaged ones."""

import os
import random

import numpy as np
import pytest
from models import FILES, WELDED

from conftest import read_obj

HAS_ASSIMP = os.environ.get("TRICOT_ASSIMP") != ""
LIMP = {"stretch": 0, "shear": 0, "bending_model": "none"}
needs_assimp = pytest.mark.skipif(not HAS_ASSIMP, reason="this build has no Assimp")


@pytest.fixture
def scene_of(tmp_path, write_scene):
    def write(name, content=None, part="sheet", **cloth):
        (tmp_path / name).write_bytes(FILES[name] if content is None else content)
        mesh = {"file": name} | ({"part": part} if ".gl" in name and part else {})
        return write_scene({"cloths": [{"mesh": mesh, **cloth}]})

    return write


@pytest.mark.skipif(HAS_ASSIMP, reason="this build has Assimp")
def test_a_build_without_assimp_says_so(tricot, scene_of):
    assert "needs Assimp" in tricot.error("run", scene_of("text.stl"), status=None)


@needs_assimp
@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_the_welded_square_in_metres(tricot, scene_of, name):
    assert tricot.positions(scene_of(name), "--steps", 0) == pytest.approx(WELDED, abs=1e-6)
    assert tricot.json("run", "scene.json", "--steps", 0)["triangles"] == 2


@needs_assimp
def test_a_file_in_place_of_a_scene_is_dropped_on_the_ground(tricot, scene_of):
    scene_of("binary.ply")
    assert tricot.positions("binary.ply")[:, 1] == pytest.approx(0.001, abs=1e-4)


@needs_assimp
@pytest.mark.parametrize(
    ("part", "heights"), [(None, {0, 5}), ("copy", {5}), ("plain", {5}), ("silk", {0})]
)
def test_a_part_is_chosen_by_name_and_placed_by_its_node(tricot, scene_of, part, heights):
    tricot.positions(scene_of("binary.glb", part=part), "--steps", 0)
    points, triangles = read_obj(tricot.folder / "positions.obj")
    assert set(points[:, 1]) == heights
    a, b, c = points[triangles].transpose(1, 0, 2)
    assert (np.cross(b - a, c - a)[:, 1] > 0).all()


@needs_assimp
def test_an_unknown_part_is_named(tricot, scene_of):
    error = tricot.error("run", scene_of("text.gltf", part="sheat"))
    assert 'is called "sheat"; the nearest is "sheet"' in error


@needs_assimp
@pytest.mark.parametrize("name", ["text.ply", "binary.ply", "binary.glb"])
def test_colours_are_painted(tricot, scene_of, name):
    skin = {"bones": [{}], "max_distance": {"by": "color:red", "values": [0, 0.5]}}
    end = tricot.positions(scene_of(name, skin=skin, material=LIMP), "--steps", 40)
    assert -end[:, 1] == pytest.approx([0, 0.5, 0.1, 0.2], abs=1e-4)


@needs_assimp
@pytest.mark.parametrize(
    ("group", "pins"),
    [
        ("tip", [2, 3]),
        ("copy", [4, 5, 6, 7]),
        ("mesh:painted", range(4)),
        ("material:silk", range(4)),
    ],
)
def test_joints_nodes_meshes_and_materials_are_groups(tricot, scene_of, group, pins):
    scene = scene_of("binary.glb", part=None, pins={"vertex_group": group}, material=LIMP)
    heights = tricot.positions(scene, "--steps", 5)[:, 1]
    assert np.flatnonzero(heights % 5 == 0).tolist() == list(pins)


@needs_assimp
@pytest.mark.parametrize("name", ["text.gltf", "binary.glb"])
def test_a_clip_moves_a_skin_from_its_bind_pose(tricot, write_scene, tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    play = {"clip": "turn", "blend": 0, "loop": False}
    character = {"name": "a", "mesh": {"file": name}, "play": play, "colliders": []}
    skin = {"character": "a", "weights": "own", "max_distance": 0}
    cloth = {"mesh": {"file": name, "part": "sheet", "scale": 2}, "skin": skin, "material": LIMP}
    scene = write_scene({"characters": [character], "cloths": [cloth]})
    half = np.sqrt(0.5)
    assert tricot.positions(scene, "--steps", 15)[2] == pytest.approx([1 + half, half, 0], abs=1e-5)
    end = tricot.positions(scene, "--steps", 40)
    assert end == pytest.approx(np.array([[0, 0, 0], [0, 0, 2], [1, 1, 0], [1, 1, 2]]), abs=1e-5)


@needs_assimp
@pytest.mark.parametrize("name", FILES)
def test_a_file_that_is_cut_short_is_refused(tricot, scene_of, name):
    whole = FILES[name]
    for length in (0, 9, *(len(whole) * n // 6 for n in (2, 3, 4, 5)), len(whole) - 20):
        error = tricot.error("run", scene_of(name, whole[:length]))
        assert f"{name}: the file " in error, length


@needs_assimp
@pytest.mark.parametrize("name", FILES)
def test_a_corrupt_file_never_crashes_the_program(tricot, scene_of, name):
    dice = random.Random(1)
    for _ in range(6):
        content = bytearray(FILES[name])
        for _ in range(3):
            content[dice.randrange(len(content))] = dice.choice(b"\0\xff9-")
        result = tricot("run", scene_of(name, content), "--steps", 0, status=None)
        assert result.returncode == 0 or (result.returncode == 2 and "scene.json" in result.stderr)


@needs_assimp
@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("text.ply", b"vertex 4", b"vertex 4000000000", "it ends before"),
        ("text.ply", b"1 0 1 102", b"1 0,5 1 102", "not a number"),
        ("text.ply", b"4 0 1 3 2", b"4 0 1 3 9", "damaged"),
        ("text.stl", b"vertex 1 0 1", b"vertex 1 0 nan", "not finite"),
    ],
)
def test_a_wrong_value_is_refused(tricot, scene_of, name, old, new, cause):
    assert cause in tricot.error("run", scene_of(name, FILES[name].replace(old, new)))
