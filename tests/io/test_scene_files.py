"""Scene files as people save them, their errors, and overrides from the command line."""

import json
import shutil
from pathlib import Path

import pytest

DATA = Path(__file__).parent / "data"
SHEET = {"grid": {"columns": 4, "rows": 4}, "pins": {"preset": "top-corners"}}
SCENE = {"steps": 5, "cloths": [{"name": "d\u00e9\U0001f9f5", **SHEET}]}
CLEAN = json.dumps(SCENE, indent=1, ensure_ascii=False)

SAME_SCENE = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "whole numbers as reals": CLEAN.replace("4", "4.0").replace("5", "0.5e1").encode(),
}


@pytest.mark.parametrize("form", SAME_SCENE)
def test_every_form_gives_the_same_run(tricot, tmp_path, write_scene, form):
    (tmp_path / "saved.json").write_bytes(SAME_SCENE[form])
    result = tricot.json("run", "saved.json")
    assert result["hash"] == tricot.json("run", write_scene(SCENE))["hash"]
    assert result["cloths"][0]["name"] == SCENE["cloths"][0]["name"]


@pytest.mark.parametrize("separator", ["/", "\\"])
def test_files_are_found_beside_the_scene(tricot, tmp_path, write_scene, separator):
    folder = tmp_path / "m\u00f6nster \u5e03"
    (folder / "my meshes").mkdir(parents=True)
    shutil.copy(DATA / "patch.obj", folder / "my meshes" / "p\u00e5.obj")
    scene = {"cloths": [{"mesh": {"file": f"my meshes{separator}p\u00e5.obj"}}]}
    path = write_scene(scene, folder / "a scene.json")
    result = tricot.json("run", path, "--steps", 1, env={"LC_ALL": "C"})
    assert (result["scene"], result["particles"]) == ("a scene", 8)


@pytest.mark.parametrize(
    ("content", "place", "cause"),
    [
        (b"", "", "the scene is empty"),
        (b"[]", "", "a scene is an object"),
        (b'{"steps": 1,\r\n"steps": 2}', "line 2", "duplicate object key"),
        (b'{\n\n"steps": 1,}', "line 3", "no comma after the last"),
        (b'{"cloths": [1,]}', "line 1", "no comma after the last"),
        (b"{\n// note\n}", "line 2", "no comments"),
        (b"{'steps': 1}", "line 1", "double quotes"),
        ("{\u201csteps\u201d: 1}".encode(), "line 1", "typographic"),
        (b'{"description": "rob\xe9"}', "line 1", "save the file as UTF-8"),
        (b'{"steps": 1e999}', "line 1", "overflow"),
        (b'{"steps": NaN}', "line 1", "must be finite"),
        (b"```json\n{}\n```", "line 1", "remove the Markdown fence"),
        (b'{"steps": .5}', "line 1", "as in 0.5"),
        (b'{"sew": True}', "line 1", "write true"),
        (b"[" * 100000, "line 1", "limit on nesting is 2048"),
        (CLEAN.encode("utf-16")[:-1], "", "not text in UTF-8 or UTF-16"),
        ('{"description": "\ud83e"}'.encode("utf-16", "surrogatepass"), "", "not text in UTF-8"),
    ],
    ids=range(17),
)
def test_bad_syntax_names_its_line_and_cause(tricot, tmp_path, content, place, cause):
    (tmp_path / "bad.json").write_bytes(content)
    message = tricot.error("run", "bad.json")
    assert f"bad.json: {place}" in message
    assert cause in message


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("solver.substep=2", 'solver.substep: unknown key; the nearest is "substeps"'),
        ("cloths.0.grid.Colums=2", 'cloths[0].grid.Colums: unknown key; the nearest is "columns"'),
        (
            "solver.substeps=2.5",
            'solver.substeps: must be a whole number from 1 to 4096, or "auto", not 2.5',
        ),
        ('steps="7"', 'steps: must be a whole number from 0 to 4294967295, not the text "7"'),
        ("gravity=[0,1]", "gravity: must be a list of 3 numbers, not a list of 2"),
        ("version=2", "version: version 2 needs a newer Tricot"),
        ("cloths=[]", "cloths: has 0 entries, but needs at least 1"),
        ("cloths=null", 'the scene: needs the key "cloths"'),
        ("cloths.0.mesh.file=a.obj", 'cloths[0]: needs either a "grid" or a "mesh"'),
        ("cloths.1.mesh.file=gone.obj", "cloths[1].mesh.file: cannot read"),
        ("cloths.0.grid.rows=30000000", "cloths[0].grid: has 120000000 particles, but the limit"),
        ("cloths.0.rotation=[0,0,0,0]", "cloths[0].rotation: the quaternion has no length"),
        ("cloths.0.pins=[0,1]", "cloths[0].pins: particle numbers go in an object"),
        ("cloths.0.pins.indices=[16]", "cloths[0].pins.indices[0]: must be a whole number from 0"),
        ("cloths.0.pins.release_time=1e-3", "cloths[0].pins.release_time: must be at least one"),
        ("cloths.0.particles.mass=[1,2]", "cloths[0].particles.mass: has 2 entries for 16"),
        ("cloths.0.material=sillk", 'cloths[0].material: "sillk" is neither a built-in fabric'),
        ("cloths.0.material.shear=-1", "cloths[0].material.shear: must be a number from 0, or"),
        ("cloths.0.self_collision=edges", "cloths[0].self_collision: must be"),
        ('colliders.0={"shape":"plane","radius":1}', "colliders[0].radius: unknown key"),
        ('colliders.0={"shape":"plane","normal":[0,0,0]}', "colliders[0].normal: has no length"),
        ('materials=[{"name":"a"},{"name":"a"}]', "materials[1].name: an earlier material"),
        (
            'contact_pairs=[{"between":["a","a"],"friction":1}]',
            'contact_pairs[0].between[0]: no material or collider of this scene is called "a"',
        ),
        (
            'air.keyframes=[{"time":1,"wind":[0,0,0]},{"time":1,"wind":[1,0,0]}]',
            "air.keyframes[1].time: must be later than the keyframe before it",
        ),
    ],
)
def test_a_bad_key_names_its_file_path_and_cause(tricot, write_scene, override, message):
    assert f"scene.json: {message}" in tricot.error("run", write_scene(SCENE), "--set", override)


@pytest.mark.parametrize(
    ("override", "places"),
    [
        ("substeps=5", "solver.substeps"),
        ("substep=5", "solver.substeps"),
        ("wind=[0,0,1]", "air.wind"),
        ("solver.gravity=[0,0,0]", "gravity"),
        ("damping=1", "cloths[0].damping or solver.damping"),
        ("bending=0", "cloths[0].material.bending"),
        ("material.bending=0", "cloths[0].material"),
        ("cloths.1.rows=3", "cloths[1].grid.rows"),
        ("cloths.1.grid.origin=[0,0,0]", "cloths[1].origin"),
        ("cloths.1.substeps=5", "solver.substeps"),
    ],
)
def test_a_key_in_the_wrong_place_is_pointed_to_the_right_one(
    tricot, write_scene, override, places
):
    path = write_scene({"steps": 0, "cloths": [SHEET, SHEET]})
    message = tricot.error("run", path, "--set", override)
    assert f"unknown key; it belongs at {places}" in message
    if not override.startswith("material"):
        tricot("run", path, "--set", f"{places.split()[0]}={override.split('=')[1]}")


def test_the_key_of_another_shape_is_not_sent_elsewhere(tricot, write_scene):
    scene = {**SCENE, "colliders": [{"shape": "plane", "radius": 1}]}
    assert "belongs" not in tricot.error("run", write_scene(scene))


def test_an_override_takes_numbers_as_people_type_them(tricot, write_scene):
    def state(*overrides):
        return tricot.json("run", write_scene(SCENE), *(f"--set={o}" for o in overrides))["hash"]

    typed = state("solver.damping=.5", "solver.substeps=+03", "gravity=[-.5,-9.,+.25e1]")
    assert typed == state("solver.damping=0.5", "solver.substeps=3", "gravity=[-0.5,-9,2.5]")
    assert typed != state("solver.substeps=3", "gravity=[-0.5,-9,2.5]")


@pytest.mark.parametrize(
    ("override", "name"),
    [
        ("cloths.0.name=007", "007"),
        ("cloths.0.name=.5", ".5"),
        ('cloths.0={"name":"\\" .5","grid":{"spacing":.5}}', '" .5'),
    ],
)
def test_a_name_that_looks_like_a_number_stays_text(tricot, write_scene, override, name):
    result = tricot.json("run", write_scene(SCENE), "--steps", 0, "--set", override)
    assert result["cloths"][0]["name"] == name


@pytest.mark.parametrize(
    ("path", "hint"),
    [
        (r"C:\Users\me\shirt.obj", r"write a path with / or with \\"),
        (r"meshes\torso.obj", r"write a path with / or with \\"),
        (r"C:\temp\new\body.obj", r"write a path with / or with \\"),
        ("C:/meshes/shirt.obj", "give one relative to the JSON file"),
    ],
)
def test_a_windows_path_gets_a_hint(tricot, tmp_path, write_scene, path, hint):
    (tmp_path / "a.json").write_text(f'{{"cloths": [{{"mesh": {{"file": "{path}"}}}}]}}')
    (tmp_path / "plan.json").write_text(f'{{"scenes": ["{path}"]}}')
    assert hint in tricot.error("run", "a.json")
    assert hint in tricot.error("sweep", "plan.json")
    assert hint in tricot.error("run", write_scene(SCENE), f'--set=cloths.1.mesh.file="{path}"')


def test_an_override_that_finds_nothing_or_too_much_says_so(tricot, write_scene):
    path = write_scene({"steps": 0, "cloths": [{**SHEET, "name": "a"}] * 2})
    assert "removes nothing" in tricot("run", path, "--set", "collider=null").stderr
    assert "names several" in tricot.error("run", path, "--set", "cloths.a.grid.rows=3")


def test_overrides_equal_an_edited_file(tricot, write_scene):
    scene = {"steps": 5, "air": {"wind": [0, 0, 5]}, "cloths": [{**SHEET, "material": "denim"}]}
    overrides = [
        "solver.substeps=3",
        "solver.substeps=20",
        "cloths[0].name=sheet",
        "cloths[sheet].material.stretch=rigid",
        "cloths.0.grid.columns=6",
        "colliders[0].shape=sphere",
        "air=null",
    ]
    edited = {
        "steps": 5,
        "solver": {"substeps": 20},
        "cloths": [
            {
                **SHEET,
                "grid": {"columns": 6, "rows": 4},
                "material": {"preset": "denim", "stretch": "rigid"},
            }
        ],
        "colliders": [{"shape": "sphere"}],
    }
    overridden = tricot.json("run", write_scene(scene), *(f"--set={o}" for o in overrides))
    assert overridden["hash"] == tricot.json("run", write_scene(edited))["hash"]


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ("steps", "write PATH=VALUE"),
        ("=1", "write PATH=VALUE"),
        ("cloths[0.name=a", "write PATH=VALUE"),
        ("solver..substeps=1", "write PATH=VALUE"),
        ("cloths[5].name=a", '"5" is not the place or the name of an entry'),
        ("steps.count=1", '"steps" is a single value'),
        ("gravity=[0,1", "expected"),
    ],
)
def test_a_bad_override_is_quoted_with_its_cause(tricot, write_scene, override, cause):
    message = tricot.error("run", write_scene(SCENE), "--set", override)
    assert f"cannot set {override}: " in message
    assert cause in message


def test_the_version_1_fixture_is_read(tricot):
    result = tricot.json("run", DATA / "version1.json")
    assert (result["steps"], result["time"], result["finite"]) == (24, pytest.approx(0.3), True)
    curtain, patch, triangle = result["cloths"][:3]
    assert (curtain["gather_used"], curtain["floor_used"], curtain["pins"]) == (True, True, 2)
    assert curtain["collision_distance"] == pytest.approx(0.05)
    assert (patch["name"], patch["particles"], patch["pins"]) == ("patch", 6, 1)
    assert patch["mass"] == pytest.approx(0.4 * patch["area"])
    assert triangle["area"] == pytest.approx(0.005)
