"""The avx512 path gives the scalar reference's bits, in a build that emulates its instructions."""

import os
import subprocess
from pathlib import Path

import pytest

from conftest import FULL, ROOT, Tricot

pytestmark = pytest.mark.skipif(not FULL, reason="it runs only with --full")

PROGRAMS = ["test_core_crowds", "test_core_fast_path", "test_kernels"]
# Steps, and scenes. With none, it takes the bundled ones. Contact needs the longer runs to begin.
RUNS = [
    (3, []),
    (4, ["skirt-cotton", "character", "shirt", "skirt-triangles", "skinned-crowd-20"]),
    (20, ["skirt-body", "skirt-particles"]),
    (30, ["crushed-12", "pile-24", "triangle-drape-20", "shot"]),
]


@pytest.fixture(scope="module")
def programs():
    build = Path(os.environ["TRICOT_EMULATED_BUILD"])
    options = [
        "-DCMAKE_BUILD_TYPE=Release",
        "-DTRICOT_EMULATE_AVX512=ON",
        "-DTRICOT_TESTED_SETS=scalar|baseline|avx2|avx512",
        "-DTRICOT_D3D11=OFF",
        "-DTRICOT_VULKAN=OFF",
    ]
    subprocess.run(["cmake", "-G", "Ninja", "-S", ROOT, "-B", build, *options], check=True)
    subprocess.run(["cmake", "--build", build, "--target", "tricot-cli", *PROGRAMS], check=True)
    return build / "bin"


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_checks_of_every_vector_path_pass(programs, name):
    environment = {**os.environ, "TRICOT_TEST_BACKENDS": "cpu", "TRICOT_TEST_FULL": "0"}
    subprocess.run([programs / name], env=environment, check=True)


@pytest.mark.parametrize(("steps", "scenes"), RUNS)
def test_scenes_equal_the_reference(programs, tmp_path, steps, scenes):
    tricot = Tricot(programs / "tricot", tmp_path)
    options = ["--backends", "cpu", "--simd", "avx512", "--threads", 1, "--steps", steps]
    table = tricot("compare", *scenes, *options).stdout
    assert ", avx512" in table and "identical to cpu-scalar" in table
