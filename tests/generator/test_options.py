"""What scripts/generate makes of a new option, function or fault, in a copy of the tree."""

import json
import shutil
import subprocess
import sys

import pytest

from conftest import ROOT

FIELD = "    double fluff; /* N/m of the nap, from 0; default 7 */\n"
ENTRY = '[material]\nfluff = { default = 7, range = "[0, rigid]" }\n'


@pytest.fixture
def tree(tmp_path):
    for folder in ("bindings", "core", "docs", "include", "io", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def generate(tree, *arguments, status=0):
    command = [sys.executable, tree / "scripts/generate", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == status, result.stderr
    return result.stdout + result.stderr


def add_option(tree, field=FIELD, entry=ENTRY):
    header = tree / "include/tricot/parts/materials.h"
    end = "} tricot_material;"
    header.write_text(header.read_text().replace(end, field + end))
    (tree / "core/features/nap").mkdir()
    (tree / "core/features/nap/options.toml").write_text(entry)


def test_a_field_and_an_entry_are_all_that_an_option_needs(tree):
    add_option(tree)
    generate(tree)
    expected = {
        "core/generated/options.c": '"material.fluff", own->fluff, 0, INFINITY)',
        "io/scene/generated/keys.c": "offsetof(tricot_material, fluff), .least = 0, .most = 1e30",
        "docs/scenes.md": "| `fluff` | 7 | from 0, or `rigid` | N/m of the nap |",
        "bindings/python/tricot/generated/native.py": '("fluff", c_double)',
        "bindings/python/tricot/generated/options.py": "fluff: float = 7",
        "bindings/csharp/generated/Options.cs": "public double Fluff;",
    }
    for path, text in expected.items():
        assert text in (tree / path).read_text("utf-8"), path
    schema = json.loads((tree / "docs/scene.schema.json").read_text())
    assert schema["$defs"]["material"]["properties"]["fluff"]["default"] == 7


def add_function(tree, parameters):
    header = tree / "include/tricot/parts/stepping.h"
    place = "/* ---- Stepping "
    prototype = f"tricot_cloth_brush(tricot_world *world, tricot_cloth cloth, {parameters});"
    added = f"/* Raises the nap. */\nTRICOT_API tricot_status {prototype}\n\n"
    header.write_text(header.read_text().replace(place, added + place))


def test_a_prototype_and_a_number_are_all_that_a_plain_edit_needs(tree):
    add_function(tree, "const uint32_t *particles, uint32_t count, double force, double *height")
    assert "does not say how tricot_cloth_brush is captured" in generate(tree, status=2)
    table = tree / "core/capture/calls.toml"
    table.write_text(table.read_text() + "cloth_brush = 999\n")
    generate(tree)
    calls = (tree / "core/generated/calls.c").read_text()
    assert (
        "tc_cloth_brush(world, call->cloth, call->particles, call->count, call->force, NULL)"
        in calls
    )
    python = (tree / "bindings/python/tricot/generated/methods.py").read_text()
    signature = "def brush(self, particles: ArrayLike, force: float) -> float:"
    assert f'{signature}\n        """Raises the nap."""' in python
    assert '"cloth_brush", particles, len(particles), force)' in python
    csharp = (tree / "bindings/csharp/generated/Methods.cs").read_text()
    assert "public double Brush(ReadOnlySpan<uint> particles, double force)" in csharp
    assert "(World.Handle, Handle, particlesStart, count, force, out var height)" in csharp


@pytest.mark.parametrize(
    "parameters", ["const float *forces", "double *low, double *high", "float *nap, size_t count"]
)
def test_a_function_that_is_not_plain_asks_for_a_method_by_hand(tree, parameters):
    add_function(tree, parameters)
    assert "tricot_cloth_brush needs a hand-written" in generate(tree, status=2)


def test_a_check_names_the_stale_files_and_writes_none(tree):
    add_option(tree)
    assert "core/generated/options.c is out of date" in generate(tree, "--check", status=1)
    assert "core/generated/options.h" not in generate(tree, "--check", status=1)
    assert "Wrote core/generated/options.c" in generate(tree)
    assert generate(tree) == generate(tree, "--check") == ""


@pytest.mark.parametrize(
    ("field", "entry", "words"),
    [
        (FIELD, "", "no options.toml declares material.fluff"),
        ("", ENTRY, "nap/options.toml: material.fluff is no field"),
        (FIELD, ENTRY + "drag = {}", "material.drag is declared before"),
        (FIELD, ENTRY.replace("7", "8"), "the default is 8; tricot.h says 7"),
        (FIELD, ENTRY.replace("7", '"soft"'), "does not suit its type"),
        (FIELD, ENTRY.replace("[0, r", "[9, r"), "the default 7 is outside"),
        (FIELD, ENTRY.replace("rigid]", "rigid"), "is no range"),
        (FIELD, ENTRY.replace("range", "rnage"), "unknown key rnage"),
        (FIELD, "[material]\nfluff = { default = 7 }", "needs a range"),
        (FIELD, "[material", "core/features/nap/options.toml: "),
        (FIELD.replace("fluff", "name"), ENTRY.replace("fluff", "name"), "two keys called name"),
    ],
)
def test_a_faulty_declaration_is_named(tree, field, entry, words):
    add_option(tree, field, entry)
    assert words in generate(tree, status=2)


def test_a_buffer_that_a_kernel_uses_must_be_declared(tree):
    path = tree / "core/features/hinges/feature.toml"
    path.write_text(path.read_text().replace("coupling_d rest_angle", "coupling_d"))
    assert "pass hinges uses rest_angle" in generate(tree, status=2)


@pytest.mark.parametrize(
    ("declared", "words"),
    [
        ("", "pin_slot is copied between twins, so it needs indexes"),
        (', indexes = "slats"', "pin_slot names slats, which is not declared"),
        (', indexes = ["slots", "pins"]', "or a list of 1 of those"),
    ],
)
def test_a_copied_buffer_must_say_what_it_indexes(tree, declared, words):
    path = tree / "core/features/pins/feature.toml"
    path.write_text(path.read_text().replace(', indexes = "slots"', declared))
    assert words in generate(tree, status=2)


def test_a_generated_file_that_nothing_declares_is_removed(tree):
    left = tree / "core/generated/kernels/tear_naps.h"
    left.write_text("")
    assert "tear_naps.h" in generate(tree, "--check", status=1)
    generate(tree)
    assert not left.exists()
