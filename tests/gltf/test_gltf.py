"""What `run --gltf` writes: played back against the run, and put to Khronos's validator."""

import json
import os
import resource
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from glb_player import Player, matrix_of
from numpy.testing import assert_allclose

from conftest import OVERFLOWING_SCENE, Tricot, read_obj

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tricot"
VALIDATOR = CACHE / "gltf-validator"
GRID = {"columns": 5, "rows": 4, "spacing": 0.1, "orientation": "horizontal"}
SHEET = {"name": "sheet", "grid": GRID, "origin": [0, 1, 0], "pins": {"preset": "top-corners"}}
QUICK = {"substeps": 4}
FAR = [2e6, 100, -3e6]
TURN = [0, 0.6, 0, 0.8]
# Two triangles with a UV seam between them, and a vertex that neither uses.
SEAMED = {
    "vertices": [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0.2, 1], [5, 5, 5]],
    "triangles": [[0, 2, 1], [0, 3, 2]],
    "uvs": [[0, 0, 0.5, 0.25, 0.5, 0], [0.75, 0, 0.75, 1, 1, 1]],
}
TETRAHEDRON = {
    "vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "triangles": [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]],
}
GROWN = (2 * np.array(TETRAHEDRON["vertices"])).tolist()
WEDGE = [{"normal": normal} for normal in ([-1, 0, 0], [0, -2, 0], [0, 0, -1])]
WEDGE += [{"normal": [1, 1, 0], "point": [1, 0, 0]}, {"normal": [0, 0, 1], "point": [0, 0, 1]}]
WEDGE += [{"normal": [0, 0, 1], "point": [0, 0, 5]}]  # which cuts nothing off
# Each with its volume.
SOLIDS = {
    "sphere": ({"radius": 0.5}, np.pi / 6),
    "capsule": ({"start": [0, 0, 0], "end": [1, 0, 0], "radius": 0.5}, np.pi / 6 + np.pi / 4),
    "box": ({"half_extents": [0.5, 1, 2]}, 8),
    "convex": ({"planes": WEDGE}, 0.5),
    "mesh": ({"mesh": TETRAHEDRON}, 1 / 6),
}
COLLIDERS = [
    {"name": shape, "shape": shape, "center": [10, 0, 0], **keys}
    for shape, (keys, _) in SOLIDS.items()
]
COLLIDERS += [
    {"name": "slope", "shape": "plane", "point": [0, 0.8, 0], "normal": [1, 2, 0]},
    {"name": "roof", "shape": "plane", "point": [0, 3, 0], "normal": [0, -1, 0]},
    {"name": "cone", "shape": "capsule", "center": [-5, 9, 0], "radius": 0.5, "end_radius": 0.1},
    {
        "name": "mover",
        "shape": "box",
        "center": [-5, 0, 0],
        "keyframes": [{"time": 1, "offset": [0, 0, 2], "rotation": TURN}],
    },
    {
        "name": "grower",
        "shape": "mesh",
        "center": [-9, 0, 0],
        "mesh": {
            **TETRAHEDRON,
            "keyframes": [
                {"time": 0.5, "vertices": TETRAHEDRON["vertices"]},
                {"time": 1, "vertices": GROWN},
            ],
        },
    },
]
# A hand tears off one corner early on, and another tears off the other after 256 steps.
TUGS = [
    {
        "indices": [corner],
        "keyframes": [
            {"time": time, "offset": [0, 0, 0]},
            {"time": time + 0.5, "offset": [0, 0, 0.3]},
        ],
    }
    for corner, time in ((15, 0.1), (19, 4.4))
]
TORN = {
    **SHEET,
    "pins": [{"preset": "top-edge"}, *TUGS],
    "material": {"stretch": 100, "tear_strain": 0.3},
}
# Each with the options of its run.
SCENES = {
    "sheets": ({"cloths": [SHEET, {"mesh": SEAMED, "pins": {"indices": [0]}}]}, "--every", 8),
    "still": ({"cloths": [SHEET]}, "--steps", 0),
    "long": ({"cloths": [SHEET]}, "--steps", 600),
    "torn": ({"cloths": [TORN]}, "--steps", 300),
    "far": ({"cloths": [{**SHEET, "origin": FAR}]},),
    "carried": (
        {
            "cloths": [SHEET],
            "colliders": [{"name": "ball", "shape": "sphere", "center": [2, 0, 0]}],
            "frame": {
                "position": FAR,
                "keyframes": [{"time": 1, "offset": [3, 0, 0], "rotation": TURN}],
            },
        },
        "--steps",
        60,
    ),
    "solids": ({"cloths": [{**SHEET, "pins": {}}], "colliders": COLLIDERS}, "--steps", 60),
}


def scene_of(name):
    return {"steps": 20, "solver": QUICK, **SCENES[name][0]}


@pytest.fixture(scope="module")
def folder(tricot_program, tmp_path_factory):
    """Has NAME.json and NAME.glb for each scene, and the animation of a capture."""
    tricot = Tricot(tricot_program, tmp_path_factory.mktemp("animations"))
    for name, (_, *options) in SCENES.items():
        (tricot.folder / f"{name}.json").write_text(json.dumps(scene_of(name)))
        tricot("run", f"{name}.json", "--threads", 1, "--gltf", f"{name}.glb", *options)
    subprocess.run([os.environ["TRICOT_EDITS"], tricot.folder / "edits.tricap"], check=True)
    tricot("run", "edits.tricap", "--threads", 1, "--gltf", "edits.glb")
    return tricot.folder


@pytest.fixture
def corners_after(tricot):
    """Gives the corners of every triangle that is whole after so many steps."""

    def run(scene, steps):
        tricot("run", scene, "--threads", 1, "--steps", steps, "--obj", "state.obj")
        positions, triangles = read_obj(tricot.folder / "state.obj")
        return positions[triangles]

    return run


def validate(*paths):
    """Gives each file's errors and warnings."""
    environment = {**os.environ, "NODE_PATH": str(VALIDATOR / "node_modules")}
    command = ["node", Path(__file__).with_name("validate.js"), *paths]
    reports = json.loads(subprocess.check_output(command, env=environment))
    return [[issue for issue in report if issue["severity"] < 2] for report in reports]


@pytest.mark.skipif(
    not (VALIDATOR / "complete").exists(), reason="scripts/setup.d/gltf-validator has not run"
)
def test_the_validator_passes_every_file_but_a_damaged_one(folder, tmp_path):
    paths = sorted(folder.glob("*.glb"))
    damaged = tmp_path / "damaged.glb"
    damaged.write_bytes((folder / "sheets.glb").read_bytes().replace(b"VEC2", b"VEC4"))
    *reports, of_damaged = validate(*paths, damaged)
    assert of_damaged and len(paths) == len(SCENES) + 1
    assert {path.name: found for path, found in zip(paths, reports, strict=True) if found} == {}


def test_the_frames_are_the_runs_states_at_the_steps_that_every_picks(folder, corners_after):
    player = Player(folder / "sheets.glb")
    assert player.times * 60 == pytest.approx([0, 8, 16, 20])
    for step in (0, 8, 16, 20):
        shown = player.at(step / 60)
        assert list(shown) == ["sheet", "cloth1"]
        corners = np.concatenate([mesh.corners for mesh in shown.values()])
        assert_allclose(corners, corners_after(folder / "sheets.json", step), rtol=0, atol=5e-7)


def test_vertices_keep_their_numbers_and_a_uv_seam_adds_copies(folder):
    sheet, seamed = Player(folder / "sheets.glb").at(0).values()
    assert_allclose(sheet.uvs, [[u / 4, v / 3] for v in range(4) for u in range(5)], atol=1e-7)
    assert_allclose(seamed.positions[:5], SEAMED["vertices"], atol=1e-7)
    assert len(seamed.positions) == 7
    flipped = [[u, 1 - v] for u, v in np.reshape(SEAMED["uvs"], (6, 2))]
    assert seamed.uvs[seamed.triangles.ravel()].tolist() == flipped


def test_normals_follow_the_surface_and_are_smooth_across_a_uv_seam(folder):
    sheet, seamed = Player(folder / "sheets.glb").at(16 / 60).values()
    a, b, c = sheet.positions[sheet.triangles.T]
    expected = np.zeros_like(sheet.positions)
    for corner in sheet.triangles.T:
        np.add.at(expected, corner, np.cross(b - a, c - a))
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    assert expected[:, 1].min() < 0.5  # it began flat
    assert_allclose(sheet.normals, expected, atol=1e-4)
    assert (seamed.normals[[5, 6]] == seamed.normals[[0, 2]]).all()


def test_writing_it_leaves_the_result_as_it_was(tricot, write_scene, backend):
    arguments = ["run", write_scene(scene_of("sheets")), "--steps", 2, "--backend", backend]
    result = tricot.json(*arguments, "--gltf", "a.glb", "--obj", "a.obj")
    assert result["hash"] == tricot.json(*arguments)["hash"]
    positions = Player(tricot.folder / "a.glb").at(2 / 60)["sheet"].positions
    assert_allclose(positions, read_obj(tricot.folder / "a.obj")[0][:20], rtol=0, atol=5e-7)


def test_one_frame_is_a_plain_mesh(folder, corners_after):
    player = Player(folder / "still.glb")
    assert "animations" not in player.document
    assert_allclose(player.at(0)["sheet"].corners, corners_after(folder / "still.json", 0), 1e-7)


def test_a_long_run_is_cut_into_clips_that_join_without_a_gap(folder, corners_after):
    player = Player(folder / "long.glb")
    targets = [len(mesh["primitives"][0]["targets"]) for mesh in player.document["meshes"]]
    assert targets == [256, 256, 88] and len(player.times) == 601
    states = {step: corners_after(folder / "long.json", step) for step in (255, 256, 257, 600)}
    states |= {step + 0.5: (states[step] + states[step + 1]) / 2 for step in (255, 256)}
    assert np.abs(states[255] - states[257]).max() > 1e-3
    for step, corners in states.items():
        assert_allclose(player.at(step / 60)["sheet"].corners, corners, rtol=0, atol=1e-6)


def test_triangles_vanish_as_they_tear_in_any_clip(folder, corners_after):
    player = Player(folder / "torn.glb")
    assert len(player.document["meshes"]) == 2
    counts = []
    for step in (0, 60, 256, 300):
        corners = corners_after(folder / "torn.json", step)
        assert_allclose(player.at(step / 60)["sheet"].corners, corners, rtol=0, atol=1e-6)
        counts.append(len(corners))
    assert counts[0] > counts[1] == counts[2] > counts[3] > 0
    gone = next(x for x in range(60) if len(player.at(x / 60)["sheet"].triangles) < counts[0])
    assert len(corners_after(folder / "torn.json", gone)) < counts[0]
    assert len(corners_after(folder / "torn.json", gone - 1)) == counts[0]


def test_a_far_cloth_keeps_its_precision(folder, corners_after):
    player = Player(folder / "far.glb")
    corners = corners_after(folder / "far.json", 20)
    assert_allclose(player.at(20 / 60)["sheet"].corners, corners, rtol=0, atol=5e-7)
    root, *others = player.document["nodes"]
    assert root["translation"] == FAR
    assert not np.any([node.get("translation", [0, 0, 0]) for node in others])


def test_a_moving_frame_carries_cloths_and_colliders(folder, corners_after):
    player = Player(folder / "carried.glb")
    for step, offset, turn in ((0, [0, 0, 0], [0, 0, 0, 1]), (60, [3, 0, 0], TURN)):
        shown, matrix, place = player.at(step / 60), matrix_of(turn), np.add(FAR, offset)
        expected = corners_after(folder / "carried.json", step) @ matrix.T + place
        assert_allclose(shown["sheet"].corners, expected, rtol=0, atol=2e-6)
        centre = matrix @ [2, 0, 0] + place
        assert_allclose(np.linalg.norm(shown["ball"].positions - centre, axis=1), 0.5, atol=2e-6)


def volume(mesh):
    """It is right only if the surface is closed, and faces out."""
    return np.linalg.det(mesh.corners - [3, 5, 7]).sum() / 6


def test_each_solid_is_closed_and_has_its_volume(folder):
    shown = Player(folder / "solids.glb").at(0)
    for name, (_, expected) in SOLIDS.items():
        rounded = name in ("sphere", "capsule")
        assert volume(shown[name]) == pytest.approx(expected, rel=0.02 if rounded else 1e-6), name
    assert shown["box"].positions.max(0) == pytest.approx([10.5, 1, 2])
    assert shown["capsule"].positions.max(0) == pytest.approx([11.5, 0.5, 0.5])
    # Each tangent plane of a convex shape has all of it on one side.
    cone = shown["cone"]
    heights = cone.normals @ cone.positions.T
    assert_allclose(heights.max(1), heights.diagonal(), atol=1e-5)
    assert np.ptp(cone.positions[:, 1]) == pytest.approx(1.6)


def test_colliders_move_and_deform(folder):
    player = Player(folder / "solids.glb")
    before, after = player.at(0), player.at(1)
    moved = (before["mover"].positions - [-5, 0, 0]) @ matrix_of(TURN).T + [-5, 0, 2]
    assert_allclose(after["mover"].positions, moved, atol=1e-6)
    volumes = [6 * volume(player.at(time)["grower"]) for time in (0, 0.5, 0.75, 1)]
    assert volumes == pytest.approx([1, 1, 1.5**3, 8])
    morphing = [x["name"] for x in player.document["meshes"] if "targets" in x["primitives"][0]]
    assert morphing == ["sheet", "grower"]


def test_a_plane_is_a_patch_under_wherever_the_cloth_goes(folder):
    player = Player(folder / "solids.glb")
    shown = player.at(0)
    slope, normal = shown["slope"], np.array([1, 2, 0]) / np.sqrt(5)
    assert_allclose((slope.positions - [0, 0.8, 0]) @ normal, 0, atol=1e-6)
    assert_allclose(slope.normals, [normal] * 4, atol=1e-6)
    assert_allclose(shown["roof"].normals, [[0, -1, 0]] * 4, atol=1e-6)
    cloth = np.concatenate([player.at(time)["sheet"].positions for time in (0, 1)])[:, [0, 2]]
    patch = slope.positions[:, [0, 2]]
    assert (patch.min(0) < cloth.min(0)).all() and (cloth.max(0) < patch.max(0)).all()
    assert np.ptp(patch, axis=0).max() < 3


def test_things_come_change_and_go_in_a_capture(folder):
    player = Player(folder / "edits.glb")
    shown = [player.at(step / 60) for step in range(15)]
    particles = [len(x["cloth0"].positions) if "cloth0" in x else 0 for x in shown]
    assert particles == [0] * 3 + [9] * 4 + [12] * 6 + [0] * 2
    widths = [np.ptp(x["collider0"].positions[:, 1]) if "collider0" in x else 0 for x in shown]
    assert widths == pytest.approx([0] * 5 + [1] * 4 + [2] * 6)


def test_each_group_is_in_its_own_frame(folder):
    shown = Player(folder / "edits.glb").at(12 / 60)
    middles = {name: mesh.positions.mean(0)[[0, 2]] for name, mesh in shown.items()}
    expected = {"cloth0": [0, 0], "collider0": [3, 0], "cloth1": [100, 5], "collider1": [100, 5]}
    assert middles == {name: pytest.approx(x, abs=1e-4) for name, x in expected.items()}


def test_it_can_go_down_a_pipe(tricot, folder):
    command = tricot.command("run", folder / "far.json", "--gltf", "/dev/stdout")
    assert subprocess.check_output(command) == (folder / "far.glb").read_bytes()


def limit_files():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


@pytest.mark.parametrize(
    ("scene", "options", "status", "words"),
    [
        (OVERFLOWING_SCENE, {}, 1, "no glTF was written"),
        (scene_of("sheets"), {"preexec_fn": limit_files}, 3, "cannot write old.glb"),
        ({**scene_of("sheets"), "steps": 10**7}, {}, 2, "limit is 4 GiB: raise --every"),
    ],
    ids=["not finite", "no room", "too long"],
)
def test_a_failure_leaves_an_earlier_file(tricot, write_scene, scene, options, status, words):
    old = tricot.folder / "old.glb"
    old.write_text("earlier")
    result = tricot("run", write_scene(scene), "--gltf", old.name, status=status, **options)
    assert words in result.stderr
    assert old.read_text() == "earlier"
    assert sorted(path.name for path in tricot.folder.iterdir()) == ["old.glb", "scene.json"]


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ("--gltf scene.json", 2, "--gltf would overwrite scene.json"),
        ("--gltf a.glb --obj a.glb", 2, "--gltf would overwrite a.glb"),
        ("--gltf a.gltf", 2, "end it in .glb"),
        ("--gltf /dev/stdout --json", 2, "--json and --gltf /dev/stdout would both write"),
        ("--gltf /dev/stdout --obj /dev/stdout", 2, "--gltf and --obj /dev/stdout would both"),
        ("--gltf gone/a.glb", 3, "cannot write gone/a.glb"),
    ],
)
def test_a_bad_name_is_refused_before_the_run(tricot, write_scene, options, status, words):
    write_scene(scene_of("sheets"))
    assert words in tricot.error("run", "scene.json", *options.split(), status=status)


def test_a_render_mesh_is_shown_in_place_of_its_cloth(tricot, write_scene, tmp_path):
    above = [[-0.2, 0.01, -0.15], [0.2, 0.01, -0.15], [0.2, 0.01, 0.15], [-0.2, 0.01, 0.15]]
    mesh = {"vertices": above, "triangles": SEAMED["triangles"], "uvs": SEAMED["uvs"]}
    cloth = {"name": "sheet", "grid": GRID, "origin": [0, 1, 0], "render_meshes": {"mesh": mesh}}
    scene = write_scene({"steps": 12, "solver": QUICK, "cloths": [cloth]})
    tricot("run", scene, "--gltf", "out.glb", "--obj", "out.obj")
    (shown,) = Player(tmp_path / "out.glb").at(0.2).values()
    fallen = read_obj(tmp_path / "out.obj")[0][0, 1]
    assert fallen < 0.85
    assert_allclose(shown.positions[:4], np.add(above, [0, fallen, 0]), atol=1e-5)
    assert_allclose(shown.normals, [[0, 1, 0]] * 6, atol=1e-4)


def test_the_example_walkers_keep_their_clothes_on(tmp_path):
    output = subprocess.check_output(
        [os.environ["TRICOT_WALKERS"], tmp_path / "out.glb"], text=True
    )
    assert float(output.removeprefix("mean strain ").removesuffix("%\n")) < 1.5
    start, end = (Player(tmp_path / "out.glb").at(time) for time in (0, 3.9))
    for walker in range(3):
        torso = end[f"collider{8 * walker}"].positions.mean(axis=0)
        skirt = end[f"cloth{2 * walker}"].positions
        assert np.linalg.norm(torso - start[f"collider{8 * walker}"].positions.mean(axis=0)) > 2
        assert np.linalg.norm((skirt.mean(axis=0) - torso)[::2]) < 0.1
        assert skirt[-28:, 1].max() < 0.85
