"""What turns, parents, skins, the frame, seams, picks and mesh colliders do in a scene."""

import math

import numpy as np
import pytest

from conftest import read_obj

GRID = {"columns": 3, "rows": 3, "spacing": 0.5}
FLAT = {**GRID, "orientation": "horizontal"}
LIMP = {"stretch": 0, "shear": 0, "bending_model": "none"}
NONE = [0, 0, 0]
FLOOR = {
    "vertices": [[-2, 0, -2], [-2, 0, 2], [2, 0, 2], [2, 0, -2]],
    "triangles": [[0, 1, 2], [0, 2, 3]],
}


@pytest.mark.parametrize(
    ("preset", "pinned"),
    [
        ("top-edge", [0, 1, 2, 3]),
        ("bottom-edge", [8, 9, 10, 11]),
        ("left-edge", [0, 4, 8]),
        ("right-edge", [3, 7, 11]),
        ("four-edges", [0, 1, 2, 3, 4, 7, 8, 9, 10, 11]),
        ("top-corners", [0, 3]),
        ("bottom-corners", [8, 11]),
        ("four-corners", [0, 3, 8, 11]),
    ],
)
def test_a_preset_selects_its_particles(track, preset, pinned):
    at = track({"grid": {**GRID, "columns": 4}, "pins": {"preset": preset}, "material": LIMP})
    assert np.flatnonzero((at(3) == at(0)).all(axis=1)).tolist() == pinned


@pytest.mark.parametrize("steps", [7, 31, 60])
def test_an_angle_passes_through_whole_turns(track, steps):
    pins = {"preset": "top-edge", "axis": [0, 3, 0], "keyframes": [{"time": 1, "angle": -20}]}
    angle = -20 * steps / 60
    expected = [0.5 * math.cos(angle), 0.5, -0.5 * math.sin(angle)]
    assert track({"pins": pins})(steps)[2] == pytest.approx(expected, abs=1e-6)


def test_one_value_repeats_while_another_goes_on(track):
    keyframes = [
        {"time": 0.25, "angle": 1},
        {"time": 0.5, "angle": 0, "repeat": True},
        {"time": 2, "offset": [0, 2, 0]},
    ]
    at = track({"pins": {"preset": "top-edge", "axis": [0, 1, 0], "keyframes": keyframes}})
    assert at(75)[2] == pytest.approx([0.5 * math.cos(1), 1.75, -0.5 * math.sin(1)], abs=1e-6)


def test_parents_carry_a_bone_after_its_own_motion(track):
    turn = {"axis": [0, 0, 1], "keyframes": [{"time": 0.5, "angle": math.pi / 2}]}
    slide = {"keyframes": [{"time": 0.5, "offset": [1, 0, 0]}]}
    colliders = [
        {"name": "hub", "shape": "sphere", "center": [0, -2, 9], **turn},
        {"name": "arm", "shape": "sphere", "center": [0, 0, 9], "parent": "hub", **slide},
    ]
    bones = [{"name": "root", "parent": "arm", "weight": 0}, {"parent": "root", **turn}]
    at = track({"skin": {"bones": bones, "max_distance": 0}}, colliders=colliders)
    assert at(30) == pytest.approx(at(0) * [-1, -1, 1] + [-2, -1, 0], abs=1e-5)


@pytest.mark.parametrize(
    ("bone", "shares"),
    [
        ({"weight": 3}, 9 * [0.75]),
        ({"indices": [8, 1], "weight": [1, 3]}, [0, 0.75, 0, 0, 0, 0, 0, 0, 0.5]),
        (
            {"weight": {"from": [-0.25, 0, 0], "to": [0.25, 0, 0], "values": [0, 3]}},
            3 * [0, 0.6, 0.75],
        ),
    ],
)
def test_weights_share_a_particle_between_bones(track, bone, shares):
    bones = [{}, {**bone, "keyframes": [{"time": 0.1, "offset": [0, 0, 1]}]}]
    at = track({"skin": {"bones": bones, "max_distance": 0}, "material": LIMP})
    assert at(10)[:, 2] == pytest.approx(shares, abs=1e-5)


def test_a_particle_follows_its_four_strongest_bones(track):
    bones = [
        {"weight": w, "keyframes": [{"time": 0.1, "offset": [0, 0, w]}]} for w in (2, 1, 5, 3, 4)
    ]
    at = track({"skin": {"bones": bones, "max_distance": 0}})
    assert at(10)[:, 2] == pytest.approx((4 + 9 + 16 + 25) / 14, abs=1e-5)


def test_each_particle_falls_its_own_maximum_distance(track):
    distances = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, "unlimited"]
    at = track({"skin": {"bones": [{}], "max_distance": distances}, "material": LIMP})
    assert (at(0) - at(60))[:, 1] == pytest.approx([*distances[:8], 9.81 / 2], rel=0.01, abs=1e-6)


def test_a_backstop_holds_cloth_up_from_behind(track):
    skin = {"bones": [{}], "backstop_distance": 0.1, "backstop_radius": 5}
    assert track({"grid": FLAT, "skin": skin})(60)[:, 1] == pytest.approx(-0.1, abs=2e-3)


@pytest.mark.parametrize("inertia", [0, 0.5, 1])
def test_cloth_lags_behind_a_frame_that_sets_off(track, inertia):
    keyframes = [{"time": 0.5, "offset": NONE}, {"time": 1.5, "offset": [2, 0, 0]}]
    at = track({}, gravity=NONE, frame={"linear_inertia": inertia, "keyframes": keyframes})
    assert at(60)[4, 0] == pytest.approx(-inertia, abs=0.02)


def test_cloth_starts_at_rest_in_a_turned_frame_that_moves_already(track):
    frame = {"rotation": [0, 0, 1, 1], "keyframes": [{"time": 2, "offset": [0, 0, 20]}]}
    assert track({}, frame=frame)(60)[4] == pytest.approx([-9.81 / 2, 0, 0], abs=0.02)


@pytest.mark.parametrize(("reverse", "partners"), [(False, [6, 7, 8]), (True, [8, 7, 6])])
def test_a_seam_closes_at_its_speed_to_its_length(track, reverse, partners):
    sides = [{"preset": "top-edge"}, {"indices": [6, 7, 8], "reverse": reverse}]
    seam = {"between": sides, "length": 0.1, "closing_speed": 1}
    at = track({"material": LIMP}, gravity=NONE, solver={"damping": 1000}, seams=[seam])
    assert math.dist(*at(30)[[1, 7]]) == pytest.approx(0.5, abs=0.02)
    end = at(120)
    assert np.linalg.norm(end[:3] - end[partners], axis=1) == pytest.approx(0.1, abs=0.005)


def test_pressure_pushes_from_behind_and_follows_its_keyframes(track):
    keyframes = [{"time": 0.5, "pressure": -0.4, "ease": "jump"}]
    at = track({"pressure": 0.4, "keyframes": keyframes}, gravity=NONE)
    assert at(30)[:, 2].mean() == pytest.approx(0.25, rel=0.01)
    assert at(60)[:, 2].mean() == pytest.approx(0.5, rel=0.01)


def test_a_pick_catches_the_particle_then_under_its_ray_and_drags_it(track):
    pick = {
        "origin": [0.45, -0.75, 2],
        "direction": [0, 0, -1],
        "pin_time": 0.5,
        "release_time": 2,
        "stiffness": 1000,
        "keyframes": [{"time": 1, "offset": [0, 0, 0.3]}],
    }
    at = track({"material": LIMP}, steps=150, picks=[pick])
    assert at(110)[2] - at(30)[2] == pytest.approx([0, 0, 0.3], abs=0.01)
    assert np.flatnonzero(at(110)[:, 2]).tolist() == [2]
    assert at(150)[2, 1] < at(110)[2, 1] - 1


def test_a_mesh_collider_is_scaled_placed_and_deformed(track, tmp_path):
    faces = "f 1 2 3\nf 1 3 4\n"
    (tmp_path / "up.obj").write_text(
        "".join(f"v {x} 1 {z}\n" for x, _, z in FLOOR["vertices"]) + faces
    )
    mesh = {**FLOOR, "scale": 0.5, "keyframes": [{"time": 1, "file": "up.obj"}]}
    collider = {"shape": "mesh", "center": [0, 0.1, 0], "mesh": mesh}
    at = track({"grid": FLAT, "origin": [0, 0.101, 0]}, colliders=[collider])
    assert at(30)[:, 1] == pytest.approx(0.351, abs=1e-3)


def test_a_keyframe_with_other_triangles_gets_a_warning(tricot, write_scene, tmp_path):
    (tmp_path / "odd.obj").write_text("v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nf 4 3 2 1\n")
    collider = {"shape": "mesh", "mesh": {**FLOOR, "keyframes": [{"time": 1, "file": "odd.obj"}]}}
    path = write_scene({"steps": 0, "cloths": [{"grid": GRID}], "colliders": [collider]})
    assert "colliders[0].mesh.keyframes[0]: its triangles are not" in tricot("run", path).stderr


TETRAHEDRON = [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]


@pytest.mark.parametrize(
    ("flipped", "warning"),
    [(0, ""), (1, "colliders[1]: the mesh has edges with mixed winding (3)"), (4, "is inside out")],
)
def test_a_miswound_collider_gets_a_warning(tricot, write_scene, flipped, warning):
    triangles = [face[::-1] for face in TETRAHEDRON[:flipped]] + TETRAHEDRON[flipped:]
    mesh = {"vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], "triangles": triangles}
    colliders = [{"shape": "plane"}, {"shape": "mesh", "mesh": mesh}]
    cloth = {"grid": GRID, "origin": [0, 5, 0]}
    path = write_scene({"steps": 0, "cloths": [cloth], "colliders": colliders})
    errors = tricot("run", path).stderr
    assert warning in errors if warning else not errors


def test_a_cloth_too_far_away_for_its_spacing_gets_a_warning(tricot, write_scene):
    path = write_scene({"cloths": [{"grid": GRID}, {"grid": GRID, "origin": [1e6, 0, 0]}]})
    assert "cloths[1] lies 1e+06 m" in tricot("run", path, "--steps", 0).stderr


def test_a_contact_pair_sets_how_far_apart_two_cloths_rest(tricot, write_scene):
    def height(stiffness):
        sheet = {"grid": FLAT, "self_collision": "triangles", "material": "cotton"}
        scene = {
            "solver": {"damping": 20},
            "cloths": [
                {**sheet, "pins": {"indices": [*range(9)]}},
                {**sheet, "grid": {**FLAT, "spacing": 0.3}, "origin": [0.03, 0.1, 0.01]},
            ],
            "contact_pairs": [{"between": ["cotton", "cotton"], "contact_stiffness": stiffness}],
        }
        return tricot.positions(write_scene(scene))[9:, 1].mean()

    assert height(1e5) > height(1) + 0.01 > 0.01


def test_a_torn_welded_mesh_is_written_in_its_own_numbering(tricot, write_scene, tmp_path):
    mesh = {
        "vertices": [NONE, NONE, [1, 0, 0], [0, -1, 0], [1, 0, 0], [1, -1, 0]],
        "triangles": [[0, 1, 2], [3, 5, 4], [0, 3, 2]],
        "weld": 0,
    }
    pins = [
        {"indices": [0, 2, 3]},
        {"indices": [5], "keyframes": [{"time": 1, "offset": [0, -3, 0]}]},
    ]
    cloth = {"mesh": mesh, "pins": pins, "material": {"tear_strain": 0.5}}
    tricot("run", write_scene({"cloths": [cloth]}), "--obj", "torn.obj")
    assert read_obj(tmp_path / "torn.obj")[1].tolist() == [[0, 1, 2], [0, 3, 2]]


TURN = {"shape": "plane", "keyframes": [{"time": 1, "angle": 1}]}
LOOP = [{"time": 1, "offset": NONE, "repeat": True}, {"time": 2, "offset": NONE}]
RAY = {"origin": [0, 0, 1], "direction": [0, 0, -1]}
CHAIN = [{"shape": "plane", "name": "0"}] + [
    {"shape": "plane", "name": str(i + 1), "parent": str(i)} for i in range(65)
]


def skinned(**skin):
    return {"cloths": [{"grid": GRID, "skin": {"bones": [{}], **skin}}]}


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ({"colliders": [TURN]}, 'colliders[0]: has a keyframe with an "angle", but no "axis"'),
        ({"colliders": [{**TURN, "axis": NONE}]}, "colliders[0].axis: has no length"),
        ({"frame": {"keyframes": LOOP}}, "frame.keyframes[1]: is never reached"),
        ({"frame": {"keyframes": [{**LOOP[0], "time": 0}]}}, "frame.keyframes[0].repeat: no time"),
        ({"colliders": CHAIN[1::-1]}, 'colliders[0].parent: no earlier collider is called "0"'),
        ({"colliders": [CHAIN[0], *CHAIN[:2]]}, "colliders[2].parent: more than one earlier"),
        ({"colliders": CHAIN}, "colliders[65].parent: a chain of parents is limited to 64"),
        (
            skinned(bones=[{"indices": [0]}]),
            "cloths[0]: skin.bones: none gives particle 1 a weight",
        ),
        (
            {"cloths": [{**skinned()["cloths"][0], "pins": {"keyframes": LOOP[:1]}}]},
            "cloths[0].pins: rigid pins follow the cloth's skin",
        ),
        (skinned(max_distance=[1, 2]), "cloths[0].skin.max_distance: must be a list of 9 numbers"),
        (
            skinned(max_distance={"from": NONE, "to": NONE, "values": [0, 1]}),
            "cloths[0].skin.max_distance.to: must be another point",
        ),
        (
            {"seams": [{"between": [{"preset": "top-edge"}, {"indices": [8]}]}]},
            "seams[0].between: one side has 3 particles, and the other 1",
        ),
        (
            {"seams": [{"between": [{"cloth": "shet"}, {}]}]},
            'seams[0].between[0].cloth: no cloth is called "shet"; the nearest is "sheet"',
        ),
        ({"picks": [{**RAY, "pin_time": 1}]}, "picks[0]: the ray meets no cloth at 1 s"),
        ({"picks": [{**RAY, "pin_time": 3}]}, "picks[0].pin_time: is after the scene's last step"),
        ({"picks": [{**RAY, "pin_time": 0.1}, RAY]}, "picks[1].pin_time: must not be before"),
        (
            {
                "colliders": [
                    {
                        "shape": "mesh",
                        "mesh": {**FLOOR, "keyframes": [{"time": 1, "vertices": 3 * [NONE]}]},
                    }
                ]
            },
            "colliders[0].mesh.keyframes[0]: has 3 vertices, but the mesh has 4",
        ),
    ],
)
def test_a_bad_feature_names_its_path_and_cause(tricot, write_scene, scene, message):
    path = write_scene({"cloths": [{"name": "sheet", "grid": GRID}], **scene})
    assert f"scene.json: {message}" in tricot.error("run", path)
