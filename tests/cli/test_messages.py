"""What the command says of files that it cannot take, and how it shows their names."""

import gzip
import json
import os
import pty
import re
import subprocess
from xml.etree import ElementTree

import pytest

from conftest import BUNDLED_SCENES, ROOT

SPECK = {"steps": 1, "cloths": [{"grid": {"columns": 2, "rows": 2}}]}
TRIANGLE = b"v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n"
EXPORT = "which Tricot does not read; export the mesh as OBJ, glTF"
LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.blend", b"BLENDER-v300\0\0", f"a.blend is a Blender file, {EXPORT}"),
        ("a.blend", gzip.compress(b"BLENDER"), f"a.blend is a Blender file, {EXPORT}"),
        ("a", b"BLENDER-v300\0\0", f"a is a Blender file, {EXPORT}"),
        ("a.DAE", b'<?xml version="1.0"?>\n<COLLADA/>', f"a.DAE is a COLLADA file, {EXPORT}"),
        ("a.usda", b"#usda 1.0\n", f"a.usda is a USD file, {EXPORT}"),
        ("a.zprj", b"PK\3\4\0", f"a CLO or Marvelous Designer file, {EXPORT}"),
        ("a.yaml", b"cloths: []\n", "a YAML file, which Tricot does not read; scenes and plans"),
        ("a.obj.gz", gzip.compress(TRIANGLE), "unpack it first"),
        ("a.obj", b"glTF\2\0\0\0", "it starts as a binary glTF file does"),
        ("a.obj", LFS_POINTER, "git lfs pull"),
        ("a.json", LFS_POINTER, "git lfs pull"),
        ("a.vtkhdf", b"\x89HDF\r\n\x1a\n\0", "a.vtkhdf is a trace; `tricot view` shows one"),
    ],
    ids=range(12),
)
def test_another_format_is_named_with_what_to_do(tricot, write_scene, name, content, message):
    (tricot.folder / name).write_bytes(content)
    assert message in tricot.error("run", name)
    assert message in tricot.error("run", write_scene({"cloths": [{"mesh": {"file": name}}]}))


@pytest.mark.parametrize("command", ["sweep", "verify", "bench --merge", "conform --merge"])
def test_every_reader_names_the_format(tricot, command):
    (tricot.folder / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n\0")
    assert "a PNG image" in tricot.error(*command.split(), "a.png")


def test_other_json_is_not_taken_for_a_scene(tricot, write_scene):
    assert "is a plan" in tricot.error("run", write_scene({"scenes": ["flag"]}))
    assert "end in .gltf" in tricot.error("run", write_scene({"asset": {}, "scenes": []}))
    assert "but a scene; `tricot run`" in tricot.error("sweep", write_scene(SPECK))


def test_a_good_file_is_read_whatever_its_name_suggests(tricot, write_scene):
    (tricot.folder / "mesh.dae").write_bytes(TRIANGLE)
    scene = write_scene({"steps": 0, "cloths": [{"mesh": {"file": "mesh.dae"}}]}, "scene.yaml")
    assert tricot.json("run", scene)["particles"] == 3


@pytest.mark.parametrize("command", ["run", "settle", "accuracy", "compare", "bench", "sweep"])
def test_a_misspelt_scene_lists_the_bundled_ones(tricot, write_scene, command):
    operand = write_scene({"scenes": ["falg"]}) if command == "sweep" else "falg"
    message = tricot.error(command, operand)
    assert "the nearest is flag." in message
    assert ", ".join(path.stem for path in BUNDLED_SCENES) in message


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("flag.json", "the bundled scene is called flag"),
        ("flag --substeps 5", "--set PATH=VALUE"),
        ("flag solver.substeps=5", "--set PATH=VALUE"),
        ("flag --set cloths.grid.rows=5", "whose first is [0]"),
    ],
)
def test_a_near_miss_on_the_command_line_gets_a_hint(tricot, arguments, hint):
    assert hint in tricot.error("run", *arguments.split())


# An escape sequence, a bell, a line break, DEL, a C1 control and what XML forbids, then letters.
ODD = "a\x1b[31m\x07\n\x7f\x9b\uffff-\u00e9"
SHOWN = "a?[31m? ??????-\u00e9"
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")


@pytest.fixture
def odd_files(tricot, write_scene):
    cloth = {**SPECK["cloths"][0], "name": ODD, "pins": {"preset": "top-edge"}}
    write_scene({"steps": 2, "cloths": [cloth]}, ODD)
    write_scene({"scenes": [ODD]}, f"{ODD}.plan")
    tricot("run", ODD, "--trace", f"{ODD}.h5")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("run {} --verbose", 0),
        ("run {} --set {}=1", 2),
        ("run {}.gone", 2),
        ("run {} --obj {}.gone/a", 3),
        ("settle {}", 0),
        ("accuracy {} --substeps 2", 0),
        ("compare {} --backends cpu", 0),
        ("bench {} --repeats 1 --steps 4 --threads 1", 0),
        ("sweep {}.plan", 0),
        ("verify {}.h5", 0),
        ("diff {}.h5 {}.h5", 0),
    ],
)
def test_no_control_character_reaches_the_terminal(tricot, odd_files, arguments, status):
    words = [word.replace("{}", ODD) for word in arguments.split()]
    done = tricot(*words, status=status)
    assert SHOWN in done.stdout + done.stderr
    assert not CONTROLS.search(done.stdout + done.stderr)


def test_nor_through_the_progress_line(tricot, odd_files):
    terminal, inner = pty.openpty()
    options = {"cwd": tricot.folder, "stdout": subprocess.DEVNULL, "stderr": inner}
    subprocess.run(tricot.command("run", ODD), check=True, **options)
    assert SHOWN in os.read(terminal, 4096).decode()
    os.close(inner)
    os.close(terminal)


@pytest.mark.parametrize(
    ("command", "saved"),
    [("bench", "bench/data/version1.json"), ("conform", "conform/version1.json")],
)
def test_nor_from_saved_results(tricot, write_scene, command, saved):
    def taint(value, key=""):
        if isinstance(value, dict):
            return {name: taint(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [taint(inner, key) for inner in value]
        return value + ODD if isinstance(value, str) and key != "format" else value

    results = json.loads((ROOT / "tests" / saved).read_text(encoding="utf-8"))
    done = tricot(command, "--merge", write_scene(taint(results), ODD), status=None)
    assert SHOWN in done.stdout
    assert not CONTROLS.search(done.stdout + done.stderr)


def test_json_keeps_a_name_exact_and_escaped(tricot, odd_files):
    text = tricot("run", ODD, "--json").stdout
    assert json.loads(text)["scene"] == ODD
    assert not CONTROLS.search(text)


def test_a_junit_file_is_well_formed_whatever_the_name(tricot, odd_files, write_scene):
    latin = write_scene(SPECK, os.fsdecode(b"rob\xe9-\xc3\xa9"))
    done = tricot("compare", ODD, latin, "--backends", "cpu", "--junit", "out.xml")
    cases = ElementTree.parse(tricot.folder / "out.xml").iter("testcase")
    assert [case.get("name") for case in cases] == [SHOWN.replace(" ", "\n"), "rob?-\u00e9"]
    assert "rob?-\u00e9" in done.stdout
