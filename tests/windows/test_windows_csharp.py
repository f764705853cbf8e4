"""The C# binding and its SharpDX example, on Windows' .NET runtime under Wine."""

import os
import shutil

import pytest
from flag_picture import SCENE, check_flag_picture
from wine_package import PREFIX, run

from conftest import FULL, ROOT

EXAMPLE = ROOT / "examples/sharpdx_flag"
MINIMAL = ROOT / "examples/minimal/minimal.json"
CHECKS = ROOT / "tests/windows/csharp/Checks.csproj"

pytest_plugins = ["wine_package"]
pytestmark = pytest.mark.skipif(
    not (PREFIX / "nuget" / "complete").exists(),
    reason="scripts/setup.d/windows has not fetched .NET for Windows",
)


@pytest.fixture(scope="module")
def programs(package, tmp_path_factory):
    """One build makes a folder for the example and one for the checks."""
    folder = tmp_path_factory.mktemp("dotnet")
    options = ["--artifacts-path", folder, "--disable-build-servers", "-p:NuGetAudit=false"]
    options += ["-maxCpuCount:1", "-p:RunAnalyzers=false", f"-p:TricotBin={package / 'bin'}"]
    environment = {**os.environ, "NUGET_PACKAGES": str(PREFIX / "nuget")}
    environment["DOTNET_TC_CallCounting"] = "0"  # the compiler ends before its own JIT would pay
    run(ROOT / "scripts/lib/dotnet", "build", CHECKS, *options, env=environment)
    return {
        name: next(folder.glob(f"bin/{name}/*/{name}.exe")) for name in ("Checks", "SharpDxFlag")
    }


@pytest.fixture
def checks_with(package, programs):
    """Gives the checks' program with only these of the zip's DLLs, each under the given name."""

    def arrange(names):
        folder = programs["Checks"].parent
        for name in ("libtricot", "libtricot-io", "tricot", "tricot-io"):
            (folder / f"{name}.dll").unlink(missing_ok=True)
        for own, name in names.items():
            shutil.copy(package / f"bin/{own}.dll", folder / f"{name}.dll")
        return programs["Checks"]

    return arrange


@pytest.mark.parametrize("solver", ["libtricot", "tricot"])
def test_the_binding_behaves_with_the_solver_under_either_name(wine, checks_with, solver):
    assert wine(checks_with({"libtricot": solver}), "behave").strip() == "passed"


@pytest.mark.parametrize("io", ["libtricot-io", "tricot-io"])
def test_a_scene_has_the_hash_that_c_has_on_linux(tricot, wine, checks_with, folder, io):
    program = checks_with({"libtricot": "libtricot", "libtricot-io": io})
    assert wine(program, "scenes", MINIMAL, folder).strip() == tricot.json("run", MINIMAL)["hash"]


def test_the_example_draws_the_flag_from_the_solvers_buffer(tricot, wine, programs, write_scene):
    program = programs["SharpDxFlag"]
    shutil.copy(PREFIX / "bin/d3dcompiler_47.dll", program.parent)  # which Windows itself has
    # Wine's driver takes half a minute over fused steps.
    printed = wine(program, tricot.folder / "flag.ppm", "fused" if FULL else "plain")
    check_flag_picture(tricot, tricot.folder / "flag.ppm")
    scene = write_scene({**SCENE, "steps": 30, "solver": {"substeps": 10}})
    assert printed.strip() == tricot.json("run", scene)["hash"]


@pytest.mark.parametrize(("profile", "entry"), [("vs_3_0", "MainVS"), ("ps_3_0", "MainPS")])
def test_the_effect_also_compiles_for_opengls_shader_model(wine, profile, entry):
    options = ["/WX", "/D", "OPENGL=1", "/T", profile, "/E", entry]
    assert profile in wine(PREFIX / "bin/fxc.exe", *options, "Flag.fx", cwd=EXAMPLE)
