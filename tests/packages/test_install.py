"""`cmake --install`: what it holds, what it exports, and projects that find it."""

import re
import shutil
from itertools import chain, combinations

import headers
import pytest
from packaged import (
    CONSUMER,
    MINIMAL,
    SETTLE,
    build_consumer,
    configure_consumer,
    files_with_cholmod,
    install,
    library_folder,
    minimal_hash,
    run,
)

from conftest import ROOT, SCENES

LIBRARIES = ["libtricot", "libtricot-io", "libtricot-implicit"]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(tmp_path_factory.mktemp("prefix"))


def symbols(*arguments):
    lines = run("nm", "--defined-only", "--extern-only", "--format=just-symbols", *arguments)
    return {line for line in lines.splitlines() if line and not line.endswith(":")}


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_shared_libraries_export_exactly_what_the_headers_declare(prefix):
    folder = library_folder(prefix)
    in_io = headers.functions(headers.CURRENT, "io.h", "trace.h", "gltf.h").keys()
    assert symbols("--dynamic", folder / "libtricot-io.so") == in_io
    in_implicit = headers.functions(headers.CURRENT, "implicit.h").keys()
    assert symbols("--dynamic", folder / "libtricot-implicit.so") == in_implicit
    in_solver = headers.functions().keys() - in_io - in_implicit
    assert symbols("--dynamic", folder / "libtricot.so") == in_solver


def test_static_libraries_keep_to_their_prefixes(prefix):
    libraries = [symbols(library_folder(prefix) / f"{name}.a") for name in LIBRARIES]
    assert not {name for name in chain(*libraries) if not name.startswith(("tricot_", "tc_"))}
    for one, other in combinations(libraries, 2):
        assert not one & other


def test_the_solver_has_none_of_the_reference(prefix):
    for suffix in ("a", "so"):
        solver, _, reference = (library_folder(prefix) / f"{name}.{suffix}" for name in LIBRARIES)
        for mark in (b"tricot_implicit_create", b"cholmod_"):
            assert mark in reference.read_bytes() and mark not in solver.read_bytes()


def test_nothing_holds_or_needs_cholmod(prefix):
    assert files_with_cholmod(prefix) == []


def test_cholmod_is_found_however_it_comes_in(prefix, tmp_path):
    shutil.copy(library_folder(prefix) / "libtricot-implicit.so", tmp_path)
    shutil.copy(run("cc", "-print-file-name=libcholmod.so"), tmp_path / "renamed.so")
    source = "int cholmod_start(void *);\nint main(void) { return cholmod_start(0); }\n"
    run("cc", "-c", "-xc", "-", "-o", "caller.o", input=source, cwd=tmp_path)
    run("ar", "rc", "caller.a", "caller.o", cwd=tmp_path)
    run("cc", "caller.o", "-o", "linked", "-lcholmod", cwd=tmp_path)
    assert files_with_cholmod(tmp_path) == ["caller.a", "linked", "renamed.so"]


@pytest.mark.parametrize("name", LIBRARIES)
def test_a_library_has_a_soname(prefix, name):
    folder = library_folder(prefix)
    assert f"soname: [{name}.so.0]" in run("readelf", "-d", folder / f"{name}.so")
    assert (folder / f"{name}.so.0").resolve().name == f"{name}.so.{headers.version()}"


def test_the_solver_needs_only_the_c_library_and_openmp(prefix):
    dynamic = run("readelf", "-d", library_folder(prefix) / "libtricot.so")
    needed = set(re.findall(r"Shared library: \[(.+?)\.so", dynamic))
    allowed = {"libc", "libm", "libdl", "libpthread", "libgomp", "libomp"}
    assert "libc" in needed
    assert not {name for name in needed - allowed if not name.startswith("ld-linux")}


def test_headers_scenes_and_kernels_are_complete(prefix):
    assert files_in(prefix / "include") == files_in(ROOT / "include")
    assert files_in(prefix / "share/tricot/scenes") == files_in(SCENES)
    folder = prefix / "share/tricot/kernels"
    kernels = files_in(folder)
    declarations = {str(path.relative_to(ROOT)) for path in ROOT.glob("core/*/*/feature.toml")}
    assert declarations | {"hlsl/generated/passes.hlsl", "opencl/generated/kernels.cl"} <= kernels
    for name in kernels:
        assert set(re.findall(r'#include "(.+)"', (folder / name).read_text())) <= kernels, name


@pytest.mark.parametrize(
    "language", [["cc", "-xc", "-std=c99"], ["c++", "-xc++"]], ids=["c", "c++"]
)
def test_each_header_compiles_alone(prefix, language):
    for header in prefix.glob("include/tricot/**/*.h"):
        flags = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only"]
        run(*language, *flags, "-", input=f'#include "{header}"\n')


def test_the_command_stands_alone(prefix):
    program = prefix / "bin/tricot"
    assert minimal_hash() in run(program, "run", MINIMAL / "minimal.json")
    assert "dxvk" not in run("readelf", "-d", "-l", program)


def test_the_installed_manual_has_no_dead_links(prefix):
    pages = sorted(prefix.glob("share/doc/tricot/docs/*.md"))
    assert len(pages) > 10
    for page in pages:
        for target in re.findall(r"\]\((?!http)([\w./-]+)[#)]", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_minimal_example_builds_as_installed(prefix, tmp_path):
    source = shutil.copytree(prefix / "share/doc/tricot/examples/minimal", tmp_path / "source")
    assert len((source / "minimal.c").read_text().splitlines()) < 40
    run("cmake", "-G", "Ninja", "-S", source, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    assert run(tmp_path / "minimal") == minimal_hash()
    assert "abacus" in run(tmp_path / "minimal", "abacus", status=1)


def assert_draped_and_still(output):
    """The example's corner hangs well below the ball's top, and real time leaves it there."""
    settled, later = map(float, re.findall(r"y = (\S+) m", output))
    assert settled < -0.05 and later == pytest.approx(settled, abs=0.002)


def test_the_settling_example_builds_as_installed(prefix, tmp_path):
    source = shutil.copytree(prefix / "share/doc/tricot/examples/settle", tmp_path / "source")
    run("cmake", "-G", "Ninja", "-S", source, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    assert_draped_and_still(run(tmp_path / "settle"))
    absent = {"TRICOT_CHOLMOD": tmp_path / "absent.so"}
    assert "needs CHOLMOD" in run(tmp_path / "settle", env=absent, status=1)


@pytest.mark.parametrize("components", ["io;implicit", "static;io;implicit"])
def test_find_package_gives_either_kind(prefix, tmp_path, components):
    build = build_consumer(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCOMPONENTS={components}")
    assert run(build / "minimal") == minimal_hash()
    assert run(build / "scene_hash", MINIMAL / "minimal.json") == minimal_hash()
    assert_draped_and_still(run(build / "settle"))
    for program in ("scene_hash", "settle"):
        assert ("libtricot" in run("readelf", "-d", build / program)) != ("static" in components)


@pytest.mark.parametrize(
    ("components", "reason"), [("wool", 'no component "wool"'), ("shared;static", "not for both")]
)
def test_find_package_explains_a_refusal(prefix, tmp_path, components, reason):
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCOMPONENTS={components}"]
    assert reason in configure_consumer(tmp_path, *options, status=1)


@pytest.mark.parametrize("static", [False, True], ids=["shared", "static"])
def test_pkg_config_gives_either_kind(prefix, tmp_path, static):
    folder = library_folder(prefix)
    paths = {"PKG_CONFIG_PATH": folder / "pkgconfig", "LD_LIBRARY_PATH": "" if static else folder}
    assert run("pkg-config", "--modversion", "tricot", env=paths) == headers.version()

    def output(package, source, *arguments):
        options = ["--cflags", "--libs", *["--static"] * static]
        flags = run("pkg-config", *options, package, env=paths)
        if static:
            flags = re.sub(r"-l(tricot\S*)", r"-l:lib\1.a", flags)
        run("cc", source, "-o", tmp_path / "program", *flags.split())
        return run(tmp_path / "program", *arguments, env=paths)

    scene = MINIMAL / "minimal.json"
    assert output("tricot", MINIMAL / "minimal.c") == minimal_hash()
    assert output("tricot-io", CONSUMER / "scene_hash.c", scene) == minimal_hash()
    assert_draped_and_still(output("tricot-implicit", SETTLE / "settle.c"))
