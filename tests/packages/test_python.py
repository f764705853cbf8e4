"""The wheel, installed in a fresh virtual environment, where python_*.py then run."""

import shutil
import sys
from pathlib import Path

import headers
import pytest
from packaged import MINIMAL, files_with_cholmod, make_package, minimal_hash, run

from conftest import FLOAT32_BACKENDS, ROOT


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """NumPy, pytest and pip come from the system, so that nothing is downloaded."""
    folder = tmp_path_factory.mktemp("python")
    wheel = make_package("wheel", folder)
    assert wheel.name.startswith(f"tricot-{headers.version()}-py3-none-linux")
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", folder / "venv")
    program = folder / "venv/bin/python"
    run(program, "-m", "pip", "install", "--no-index", "--no-cache-dir", wheel)
    return program


@pytest.mark.parametrize("backend", FLOAT32_BACKENDS)
def test_python_has_the_hash_that_the_command_has(python, backend):
    launcher = [ROOT / "scripts" / "with-dxvk"] if backend.startswith("d3d11") else []
    assert run(*launcher, python, MINIMAL / "minimal.py", backend) == minimal_hash()


def test_the_package_passes_its_checks(python):
    options = ["-q", "-p", "no:cacheprovider", f"--confcutdir={ROOT / 'tests'}"]
    checks = sorted(Path(__file__).parent.glob("python_*.py"))
    run(python, "-B", "-m", "pytest", *options, *checks)


def test_the_wheel_has_no_cholmod(python):
    (package,) = python.parents[1].glob("lib/*/site-packages/tricot")
    assert files_with_cholmod(package) == []


def test_a_missing_library_is_explained(python, tmp_path):
    error = run(python, MINIMAL / "minimal.py", env={"TRICOT_LIBRARY_DIR": tmp_path}, status=1)
    assert f"TricotError: cannot load the tricot library: {tmp_path}/libtricot.so.0" in error


@pytest.mark.skipif(not shutil.which("mypy"), reason="mypy is not installed")
def test_a_type_checker_sees_the_installed_types(python, tmp_path):
    wrong = "import tricot\ntricot.Grid(columns=2.5)  # type: ignore[arg-type]\n"
    (tmp_path / "user.py").write_text(wrong)
    shutil.copy(MINIMAL / "minimal.py", tmp_path)
    # Strict mypy fails if it does not need that comment.
    run("mypy", "--strict", "--python-executable", python, "user.py", "minimal.py", cwd=tmp_path)
