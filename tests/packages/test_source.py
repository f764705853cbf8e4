"""Projects that build the solver themselves: from git, and from a folder for 64-bit Arm."""

import platform
import re
import shutil

import pytest
from packaged import CONSUMER, build_consumer, compile_against, install, minimal_hash, run

from conftest import ROOT

CPU_ONLY = ["-DTRICOT_D3D11=OFF", "-DTRICOT_OPENCL=OFF", "-DTRICOT_VULKAN=OFF"]
ON_ARM = platform.machine() == "aarch64"


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """Gives a function from a consumer's name to what it prints on the main build's cpu-scalar."""
    folder = tmp_path_factory.mktemp("native")
    prefix = install(folder)
    return lambda name: run(
        compile_against(prefix, CONSUMER / f"{name}.c", folder / name), "cpu-scalar"
    )


@pytest.fixture(scope="module")
def mixed_hash(reference):
    """Of a world that uses nearly every feature."""
    return reference("every_struct").split()[-1]


@pytest.fixture
def repository(tmp_path):
    """The working tree as a git repository, so that uncommitted changes are tested too."""
    ignore = shutil.ignore_patterns(".*", "build", "tests")
    folder = shutil.copytree(ROOT, tmp_path / "tricot", ignore=ignore)
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message=Snapshot")
    return folder


def test_fetch_content_builds_only_the_solver(repository, tmp_path, mixed_hash):
    url = repository.as_uri()
    # The vector paths take most of a build's time, and the other builds have them.
    options = [f"-DURL={url}", "-DBUILD_SHARED_LIBS=ON", "-DTRICOT_HAS_VECTORS=OFF"]
    build = build_consumer(tmp_path, *options, *CPU_ONLY)
    assert run(build / "minimal") == minimal_hash()
    assert run(build / "every_struct").split()[-1] == mixed_hash
    cache = (build / "CMakeCache.txt").read_text()
    assert not re.findall(r"^(?:HDF5|JANSSON|CHECK|BULLET|CPACK)\w*", cache, re.MULTILINE)
    run("cmake", "--install", build, "--prefix", tmp_path / "prefix")
    assert not (tmp_path / "prefix").exists()


@pytest.mark.skipif(
    not ON_ARM and not (shutil.which("aarch64-linux-gnu-gcc") and shutil.which("qemu-aarch64")),
    reason="there is no cross compiler or emulator: run scripts/setup.d/aarch64",
)
def test_arm_has_the_same_hashes_on_every_path(tmp_path, reference, mixed_hash):
    toolchain = [] if ON_ARM else ["--toolchain", ROOT / "cmake" / "aarch64-linux.cmake"]
    emulator = [] if ON_ARM else ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
    options = [f"-DFOLDER={ROOT}", "-DCMAKE_BUILD_TYPE=Release", "-DTRICOT_WARNINGS_AS_ERRORS=ON"]
    options.append("-DTRICOT_TESTED_SETS=scalar|baseline")
    build = build_consumer(tmp_path, *toolchain, *options, *CPU_ONLY)
    assert "AArch64" in run("readelf", "-h", build / "minimal")
    for backend in ("cpu", "cpu-scalar"):
        assert run(*emulator, build / "minimal", backend) == minimal_hash()
        driver, digits = run(*emulator, build / "every_struct", backend).splitlines()
        assert ("neon" in driver) == (backend == "cpu")
        assert digits == mixed_hash
    expected = reference("vector_paths")
    assert expected.count("finite") == 5
    for threads in (1, 2):
        assert run(*emulator, build / "vector_paths", "cpu", threads) == expected
