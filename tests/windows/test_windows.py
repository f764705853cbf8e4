"""The Windows zip under Wine: what it holds, what its shaders do, and that it agrees with Linux."""

import ctypes
import json
import re
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from flag_picture import check_flag_picture
from wine_package import PREFIX, WITH_WINE, needs_wine, run

from conftest import BACKENDS, BUNDLED_SCENES, FULL, ROOT, SCENES

PRESET = "windows" if FULL else "windows-brief"
BUILD = ROOT / "build" / PRESET
PASSES = ROOT / "hlsl/generated/passes.hlsl"
MINIMAL = ROOT / "examples/minimal/minimal.json"
# Wine's driver takes seconds to start on a scene, so Direct3D takes the others only with --full.
# These need none of the shaders that the brief build leaves uncompiled.
FEW_SCENES = [SCENES / f"{name}.json" for name in ("hang", "pile", "flag")]
# Wine's driver takes seconds over a fused step, so tests of other things leave those to --full.
LAUNCHES = ["--launches", "fused" if FULL else "plain"]
WINDOWS_DLLS = {"advapi32.dll", "kernel32.dll", "msvcrt.dll", "shell32.dll", "user32.dll"}

# Floats meet only add, mul, comparisons, moves and conversions. The rest is integers, control,
# memory and barriers.
STRICT_INSTRUCTIONS = re.compile(
    r"add|mul|eq|ne|lt|ge|movc?|ftoi|ftou|itof|utof"
    r"|[iu](add|mad|mul|div|neg|min|max|eq|ne|lt|ge|shl|shr|bfe)|and|or|xor|not|bfi"
    r"|(if|breakc|continuec|retc)_n?z|else|endif|loop|endloop|break|continue|ret"
    r"|ld_structured(_indexable)?|store_structured|(imm_)?atomic_[iu]\w+|cs_5_0|dcl_\w+"
    r"|sync(_uglobal)?_g_t"
)

pytest_plugins = ["wine_package"]
pytestmark = needs_wine
needs_compiler = pytest.mark.skipif(
    not (PREFIX / "bin" / "fxc.exe").exists(), reason="Microsoft's shader compiler is not set up"
)


def instructions(listing):
    lines = (line.strip() for line in listing.read_text().splitlines())
    return {re.match(r"\w+", line)[0] for line in lines if line and not line.startswith("//")}


def strict_listings():
    kernels = re.findall(r"^#ifdef KERNEL_(\w+)", PASSES.read_text(), re.MULTILINE)
    assert len(kernels) > 20 and "fused_cloth" in kernels
    cache = (BUILD / "CMakeCache.txt").read_text()
    uncompiled = re.search(r"^TRICOT_SHADERS_AS_SOURCE:\w+=(.*)", cache, re.MULTILINE)[1]
    shaders = [f"{name}_strict" for name in kernels]
    compiled = [name for name in shaders if not re.fullmatch(uncompiled, name)]
    assert len(compiled) >= len(shaders) - (0 if FULL else 9)
    return [BUILD / f"d3d11/tc_shader_{name}.asm" for name in compiled]


def test_the_zip_needs_nothing_but_windows(package):
    programs = {path.name.lower(): path for path in (package / "bin").iterdir()}
    assert {"tricot.exe", "libtricot.dll", "libtricot-implicit.dll"} <= programs.keys()
    for path in programs.values():
        assert b"CHOLMOD error" not in path.read_bytes(), "it holds a copy of CHOLMOD"
        headers = run("x86_64-w64-mingw32-objdump", "-p", path).lower()
        assert set(re.findall(r"dll name: (\S+)", headers)) <= WINDOWS_DLLS | programs.keys()
    for name in ("include/tricot/vertex.hlsli", "share/tricot/scenes/hang.json", "LICENSE.txt"):
        assert (package / name).is_file()


@needs_compiler
@pytest.mark.usefixtures("package")
def test_strict_shaders_use_only_exact_instructions():
    for listing in strict_listings():
        used = instructions(listing)
        assert not {name for name in used if not STRICT_INSTRUCTIONS.fullmatch(name)}, listing
        # Without the flag, or with a mark on each instruction, a driver may not fuse or reorder.
        text = listing.read_text()
        unmarked = re.search(r"^\s*(add|mul) (?!\[precise)", text, re.MULTILINE)
        assert "refactoringAllowed" not in text or not unmarked, listing


@needs_compiler
@pytest.mark.usefixtures("package")
def test_fast_shaders_would_fail_that_check():
    used = set().union(*map(instructions, BUILD.glob("d3d11/tc_shader_*_fast.asm")))
    assert {"mad", "div", "rsq"} <= {x for x in used if not STRICT_INSTRUCTIONS.fullmatch(x)}
    assert "rcp" not in used  # which may be too coarse for fast math


@pytest.fixture(scope="module")
def edit(package, tmp_path_factory):
    """Gives bytecode as the library hands it to the device, with the checksum made afresh."""
    library = tmp_path_factory.mktemp("bytecode") / "bytecode.so"
    run("cc", "-shared", "-fPIC", f"-I{ROOT}", ROOT / "d3d11/bytecode.c", "-lm", "-o", library)

    def edited(original, group_size, for_wine):
        words = ctypes.create_string_buffer(b"DXBC" + bytes(16) + original[20:], len(original))
        count = ctypes.c_size_t(len(original) // 4)
        ctypes.CDLL(library).tc_dxbc_edit(words, count, group_size, ctypes.c_bool(for_wine))
        return words.raw

    return edited


@needs_compiler
def test_the_edit_for_wine_touches_only_marked_atomics_and_signs_as_microsoft_does(edit):
    for listing in strict_listings():
        original = listing.with_suffix(".dxbc").read_bytes()
        assert edit(original, 64, for_wine=False) == original
        edited = edit(original, 64, for_wine=True)
        marks = len(re.findall(r"imm_atomic_\w+ \[precise", listing.read_text()))
        changed = np.frombuffer(edited, np.uint32) != np.frombuffer(original, np.uint32)
        assert changed[5:].sum() == marks, listing
        assert changed[:5].any() == (marks > 0), listing


@needs_compiler
@pytest.mark.parametrize("size", [32, 128, 256])
def test_another_group_size_has_the_bytes_that_the_compiler_gives(edit, tmp_path, size):
    shader = BUILD / "d3d11/tc_shader_find_neighbours_strict.hlsl"
    resized = shader.read_text().replace("numthreads(64,", f"numthreads({size},")
    (tmp_path / "pass.hlsl").write_text(resized)
    options = "/T cs_5_0 /O3 /Gis /Qstrip_reflect /Fo pass.dxbc pass.hlsl"
    run(WITH_WINE, PREFIX / "bin/fxc.exe", *options.split(), cwd=tmp_path)
    embedded = shader.with_suffix(".dxbc").read_bytes()
    assert edit(embedded, size, for_wine=False) == (tmp_path / "pass.dxbc").read_bytes()


@pytest.mark.parametrize("scene", [*BUNDLED_SCENES, MINIMAL], ids=lambda path: path.stem)
def test_windows_has_the_hash_that_linux_has(tricot, windows_tricot, scene):
    arguments = ["run", scene, "--steps", 60 if FULL else 20]
    assert windows_tricot(*arguments)["hash"] == tricot.json(*arguments)["hash"]


@needs_compiler
@pytest.mark.parametrize("launches", ["plain", "fused"] if FULL else ["plain"])
@pytest.mark.parametrize(
    "scene", BUNDLED_SCENES if FULL else FEW_SCENES, ids=lambda path: path.stem
)
def test_direct3d_has_that_hash(tricot, windows_tricot, scene, launches):
    arguments = ["run", scene, "--steps", 60 if FULL else 2]
    result = windows_tricot(*arguments, "--backend", "d3d11", "--launches", launches)
    assert result["hash"] == tricot.json(*arguments)["hash"]


@needs_compiler
@pytest.mark.skipif(not FULL, reason="its shaders are slow to compile, so it runs with --full")
def test_so_has_a_sheet_that_is_solved_in_tiles(tricot, windows_tricot, write_scene):
    cloth = {"grid": {"columns": 70, "rows": 67}, "pins": {"preset": "top-corners"}}
    arguments = ["run", write_scene({"solver": {"substeps": 4}, "cloths": [cloth]}), "--steps", 1]
    result = windows_tricot(*arguments, "--backend", "d3d11", "--launches", "fused")
    # One group would take fewer launches than there are substeps, and untiled links far more.
    assert 4 < result["launches_per_step"] < result["dispatches_per_step"] / 3
    assert result["hash"] == tricot.json(*arguments)["hash"]


@pytest.mark.skipif(not FULL or "vulkan" not in BACKENDS, reason="it runs on vulkan with --full")
def test_vulkan_has_that_hash_too(tricot, windows_tricot):
    arguments = ["run", SCENES / "hang.json", "--steps", 10]
    result = windows_tricot(*arguments, "--backend", "vulkan")
    assert result["hash"] == tricot.json(*arguments)["hash"]


@pytest.mark.skipif("opencl" not in BACKENDS, reason="opencl is not under test")
def test_windows_has_that_hash_on_opencl_too(tricot, windows_tricot):
    """Wine hands the calls to the host's OpenCL driver."""
    result = windows_tricot("run", MINIMAL, "--backend", "opencl")
    assert result["hash"] == tricot.json("run", MINIMAL)["hash"]


@needs_compiler
def test_devices_lists_direct3d(wine, package):
    assert re.search(r"d3d11.*Wine", wine(package / "bin/tricot.exe", "devices"))


@needs_compiler
def test_compare_finds_direct3d_identical_in_contact(windows_tricot):
    scenes = BUNDLED_SCENES if FULL else [SCENES / "pile.json"]
    arguments = ["compare", *scenes, "--backends", "d3d11", "--window", 4 if FULL else 1]
    arguments += LAUNCHES
    results = windows_tricot(*arguments)["results"]
    assert [result["identical"] for result in results] == [True] * len(scenes)


@needs_compiler
def test_bench_times_direct3d(tricot, windows_tricot):
    arguments = ["bench", SCENES / "hang.json", "--steps", 10, "--repeats", 1]
    on_windows = windows_tricot(*arguments, "--backend", "d3d11", *LAUNCHES)["results"]
    on_linux = tricot.json(*arguments, "--backend", "cpu")["results"]
    assert on_windows[0]["hash"] == on_linux[0]["hash"]


@needs_compiler
def test_the_flag_example_draws_on_windows(tricot, wine, tmp_path):
    wine(BUILD / "bin/d3d11_flag.exe", tmp_path / "flag.ppm")
    check_flag_picture(tricot, tmp_path / "flag.ppm")


@needs_compiler
@pytest.mark.skipif(not FULL, reason="it builds a second library, and runs with --full")
def test_a_build_without_bytecode_compiles_strictly_at_run_time(tricot, wine, package, tmp_path):
    build = BUILD.with_name(f"{PRESET}-hlsl")
    # The compiler's flags are the package's, so that ccache supplies most of the objects.
    options = ["-DTRICOT_FXC=OFF", "-DTRICOT_TOOLS=OFF"]
    options.append("-DTRICOT_HAS_VECTORS=OFF")  # as under MSVC
    run("cmake", "--preset", PRESET, "-B", build, *options, cwd=ROOT)
    run("cmake", "--build", build)
    programs = shutil.copytree(package / "bin", tmp_path / "bin")
    shutil.copy(build / "bin/libtricot.dll", programs)
    arguments = ["run", SCENES / ("garment.json" if FULL else "hang.json"), "--steps", 3]
    command = [programs / "tricot.exe", *arguments, "--backend", "d3d11", "--json"]

    # Wine's own d3dcompiler_47.dll is a vkd3d whose output the build has not checked.
    assert "Microsoft's" in wine(*command, status=3)
    shutil.copy(PREFIX / "bin/d3dcompiler_47.dll", programs)
    assert json.loads(wine(*command))["hash"] == tricot.json(*arguments)["hash"]


def test_conform_starts_its_children_and_writes_its_results(windows_tricot, folder):
    filters = ("--filter", "probe*", "--filter", "kernel/links/*")
    results = folder / "the results"
    verdict = windows_tricot("conform", "--backend", "cpu", "--quick", *filters, "-o", results)
    (device,) = verdict["devices"]
    assert verdict["passed"] and device["passed"] and device["kernels_exercised"] > 0
    assert json.loads((results / "conformance.json").read_text()) == verdict
    assert ElementTree.parse(results / "conformance.xml").findall(".//testcase")
    assert "</html>" in (results / "conformance.html").read_text()
    assert not list(results.glob("child.*"))
