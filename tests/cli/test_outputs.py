"""The one check that every command's outputs go through."""

import os
import re

import pytest

SPECK = {"steps": 1, "cloths": [{"grid": {"columns": 2, "rows": 2}}]}
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n"


def output_options(tricot):
    """Each command, with operands, and each file that its help says that it writes."""
    for command in re.findall(r"^  ([a-z]+) ", tricot("--help").stdout, re.M):
        text = tricot(command, "--help").stdout
        for option, extension in re.findall(r"^  (?:-\w, )?(--\S+) OUT(\.\w+)", text, re.M):
            yield command, option, extension


def test_every_output_refuses_another_kinds_name_and_its_own_input(tricot, write_scene):
    write_scene(SPECK, "scene")
    options = list(output_options(tricot))
    assert len(options) >= 10
    for command, option, extension in options:
        for name in {"x.json", "x.obj", "x.png", "x.html"} - {f"x{extension}"}:
            assert f"end it in {extension}" in tricot.error(command, "scene", option, name)
        assert "would overwrite scene" in tricot.error(command, "scene", option, "./scene")
    assert os.listdir(tricot.folder) == ["scene"]


def test_a_misnamed_output_leaves_the_file_of_that_name(tricot, write_scene):
    other = write_scene(SPECK, "other.JSON")
    message = tricot.error("run", "banner", "--obj", other)
    assert "--obj would overwrite other.JSON, the name of a JSON file, with an OBJ mesh" in message
    assert other.read_text().startswith("{")


@pytest.mark.parametrize(
    "arguments", ["sweep plan.json -o", "conform -o", "kernels -o", "compare banner --repro"]
)
def test_a_folder_is_not_given_a_files_name(tricot, arguments):
    assert "names a folder, but out.html is" in tricot.error(*arguments.split(), "out.html")
    assert os.listdir(tricot.folder) == []


@pytest.mark.parametrize(
    ("option", "name"),
    [
        ("--obj", "mesh"),
        ("--obj", "MESH.OBJ"),
        ("--obj", "mesh.txt"),
        ("--obj", "frame.0001"),
        ("--obj", "a.json/mesh"),
        ("--trace", "run.h5"),
        ("--trace", "run.trace"),
    ],
)
def test_a_name_that_is_only_unusual_is_written(tricot, write_scene, option, name):
    (tricot.folder / "a.json").mkdir()
    for _ in range(2):
        tricot("run", write_scene(SPECK), option, name)
    assert (tricot.folder / name).stat().st_size > 0


def test_only_the_last_of_a_repeated_output_counts(tricot, write_scene):
    tricot("run", write_scene(SPECK), "--obj", "scene.json", "--obj", "out.obj")
    assert sorted(os.listdir(tricot.folder)) == ["out.obj", "scene.json"]


@pytest.mark.parametrize(
    "arguments",
    [
        "run --obj out --trace",
        "run --gltf out --obj",
        "settle --obj out --trace",
        "compare --junit out --report",
        "compare --junit out --repro",
    ],
)
@pytest.mark.parametrize("spelling", ["./out", "sub/../out", "here/out", "sub/link", "{}/out"])
def test_two_spellings_of_a_new_file_are_one(tricot, write_scene, arguments, spelling):
    (tricot.folder / "sub").mkdir()
    (tricot.folder / "here").symlink_to(".")
    (tricot.folder / "sub" / "link").symlink_to("../out")
    words = [*arguments.split(), spelling.format(tricot.folder), write_scene(SPECK)]
    assert "would overwrite" in tricot.error(*words)
    assert not (tricot.folder / "out").exists()


def test_one_name_in_two_folders_is_two_files(tricot, write_scene):
    (tricot.folder / "sub").mkdir()
    tricot("run", write_scene(SPECK), "--obj", "out", "--gltf", "sub/out")
    assert (tricot.folder / "out").read_bytes().startswith(b"o ")
    assert (tricot.folder / "sub" / "out").read_bytes().startswith(b"glTF")


def test_no_output_replaces_a_scenes_mesh_of_any_name(tricot, write_scene):
    (tricot.folder / "mesh").write_text(TRIANGLE)
    scene = write_scene({"cloths": [{"mesh": {"file": "mesh"}}]})
    for command, option, _ in output_options(tricot):
        if command != "view":
            assert "would overwrite" in tricot.error(command, scene, option, "./mesh")
    assert (tricot.folder / "mesh").read_text() == TRIANGLE


def test_only_a_trace_replaces_a_trace(tricot, write_scene):
    scene = write_scene(SPECK)
    tricot("run", scene, "--trace", "kept")
    assert "kept is a trace" in tricot.error("run", scene, "--obj", "kept")
    tricot("run", scene, "--resume", "kept", "--trace", "./kept", "--steps", 2)


def test_standard_output_has_one_writer(tricot):
    message = tricot.error("compare", "banner", "--junit", "/dev/stdout", "--json")
    assert "--json and --junit /dev/stdout would both write" in message
