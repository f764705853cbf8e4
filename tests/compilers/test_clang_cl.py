"""The build's settings under clang-cl, which needs no Windows SDK for a file of arithmetic."""

import re
import shutil

import pytest
from gpu_compilers import CLANG, HERE, run

FUSED = re.compile(r"\bv?fmadd")
PROCESSORS = {"x86_64": "/arch:AVX2", "aarch64": ""}

pytestmark = pytest.mark.skipif(
    not shutil.which(CLANG), reason=f"{CLANG} is missing: run scripts/setup.d/gpu-compilers"
)


@pytest.fixture(scope="module", params=PROCESSORS)
def build(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    compiler = folder / "clang-cl"  # Clang takes its manner from its name
    compiler.symlink_to(shutil.which(CLANG))
    settings = {
        "SYSTEM_NAME": "Windows",
        "BUILD_TYPE": "Release",
        "C_COMPILER": compiler,
        "C_COMPILER_WORKS": "ON",  # nothing can be linked, so neither is anything tried
        "C_ABI_COMPILED": "ON",
        "RC_COMPILER": shutil.which("false"),
        "C_FLAGS": f"--target={request.param}-pc-windows-msvc {PROCESSORS[request.param]}",
    }
    options = [f"-DCMAKE_{name}={value}" for name, value in settings.items()]
    run("cmake", "-G", "Ninja", "-S", HERE / "clang_cl", "-B", folder, *options)
    run("cmake", "--build", folder, "--target", "strict", "precise")
    return folder


def test_nothing_is_fused_where_fp_precise_alone_would_fuse(build):
    assert FUSED.search((build / "precise.asm").read_text())
    assert not FUSED.search((build / "strict.asm").read_text())


def test_the_dll_has_the_name_that_the_csharp_binding_imports(build):
    binding = (HERE / "../../bindings/csharp/generated/Native.cs").read_text()
    imported = re.search(r'const string Name = "(\w+)"', binding)[1]
    assert (build / "library_name").read_text() == f"{imported}.dll"
