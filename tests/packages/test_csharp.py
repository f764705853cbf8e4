"""The NuGet package, restored into fresh projects: the minimal program, and csharp/."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import headers
import pytest
from packaged import MINIMAL, make_package, minimal_hash, run

from conftest import BACKENDS, FLOAT32_BACKENDS, ROOT

DOTNET = ROOT / "scripts" / "lib" / "dotnet"
DXVK = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tricot" / "dxvk"
WRAPPED = (headers.CURRENT, "tricot.h", "d3d11.h", "io.h", "gltf.h")
PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
  </PropertyGroup>
  <ItemGroup><PackageReference Include="Tricot" Version="[{version}]" /></ItemGroup>
</Project>
"""
NEW_FUNCTIONS = """
typedef struct tricot_hat tricot_hat;
typedef struct tricot_hat_info {
    size_t size;
    const char *name;
} tricot_hat_info;
TRICOT_API uint32_t tricot_scene_hat_count(const tricot_scene *scene);
TRICOT_API tricot_status tricot_scene_describe_hat(const tricot_scene *scene, tricot_world *world,
    const char *name, tricot_hat_info *info, size_t size, tricot_error *error);
TRICOT_API tricot_status tricot_scene_read_hat(const tricot_scene *scene, uint32_t index,
    float *values, size_t count, tricot_error *error);
TRICOT_API tricot_status tricot_scene_find_hat(const tricot_scene *scene, tricot_hat **hat,
    tricot_error *error);
TRICOT_API void tricot_hat_destroy(tricot_hat *hat);
"""

pytestmark = pytest.mark.skipif(
    subprocess.run([DOTNET, "--version"], capture_output=True, check=False).returncode != 0,
    reason="there is no .NET SDK: run scripts/setup.d/dotnet",
)


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """Builds sources in a new project, with a package cache that holds no earlier Tricot."""
    feed = make_package("nuget", tmp_path_factory.mktemp("feed")).parent

    def build_project(name, sources):
        folder = tmp_path_factory.mktemp(name)
        (folder / f"{name}.csproj").write_text(PROJECT.format(version=headers.version()))
        for source in sources:
            shutil.copy(source, folder)
        options = ["--disable-build-servers", "--source", feed, "--output", folder / "out"]
        run(DOTNET, "build", folder, *options, env={"NUGET_PACKAGES": feed / "cache"})
        return folder / "out" / f"{name}.dll"

    return build_project


@pytest.fixture(scope="module")
def minimal(build):
    return build("Minimal", [MINIMAL / "Minimal.cs"])


@pytest.fixture(scope="module")
def checks(build):
    return build("Checks", Path(__file__).parent.glob("csharp/*.cs"))


@pytest.fixture(scope="module")
def interface(checks):
    return json.loads(run(DOTNET, checks, "describe"))


def run_on(backend, program, argument):
    """dotnet does not start through DXVK's loader, so the project's own executable names it."""
    if not backend.startswith("d3d11"):
        return run(DOTNET, program, argument)
    executable = program.with_suffix("")
    environment = dict(
        line.split("=", 1) for line in (DXVK / "environment").read_text().splitlines()
    )
    runtimes = re.search(r"\[(.+)/shared/", run(DOTNET, "--list-runtimes"))
    environment |= {"DOTNET_ROOT": runtimes[1], "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1}
    for loader in DXVK.glob("usr/lib/*-linux-*/ld-linux*.so.*"):
        run("patchelf", "--set-interpreter", loader, executable)
        environment["LD_LIBRARY_PATH"] = f"{loader.parent}:{loader.parent}/pulseaudio"
    return run(executable, argument, env=environment)


@pytest.mark.parametrize("backend", FLOAT32_BACKENDS)
def test_csharp_has_the_hash_that_the_command_has(minimal, backend):
    assert run_on(backend, minimal, backend) == minimal_hash()


def test_structs_have_the_layout_that_c_has(interface):
    for c_name, struct in headers.structs(*WRAPPED).items():
        name = headers.class_name(c_name)
        fields = [[headers.plain(field), *rest] for field, *rest in struct["fields"]]
        found = interface["structs"][f"Native{name}" if name in ("Mesh", "Skin") else name]
        assert found == {"size": struct["size"], "fields": fields}, name


def test_every_function_is_declared_with_its_c_types(interface):
    expected = headers.functions(*WRAPPED)
    # A string that the library owns must come back as a pointer, or .NET would free it.
    assert interface["functions"] == {
        name: signature.replace("s:", "p:") for name, signature in expected.items()
    }


def test_no_header_is_left_out_unawares():
    expected = {
        "capture.h",
        "implicit.h",
        "inspect.h",
        "model.h",
        "opencl.h",
        "trace.h",
        "vulkan.h",
    }
    assert headers.left_out(*WRAPPED[1:]) == expected


def test_the_vertex_contract_is_cs(interface):
    assert interface["vertex_contract"] == headers.vertex_contract()


def test_the_binding_behaves(checks):
    assert run(DOTNET, checks, "behave") == "passed"


def test_a_scene_has_the_hash_that_the_command_has(checks, tmp_path):
    assert run(DOTNET, checks, "scenes", MINIMAL / "minimal.json", tmp_path) == minimal_hash()


def test_a_character_is_loaded_and_posed(checks):
    assert run(DOTNET, checks, "figure", ROOT / "scenes/meshes/figure.json") == "passed"


def test_a_plain_function_of_a_scene_gets_a_method_and_any_other_an_import(tmp_path):
    for folder in ("bindings", "core", "docs", "include", "io", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with open(tmp_path / "include/tricot/io.h", "a") as header:
        header.write(NEW_FUNCTIONS)
    run(sys.executable, tmp_path / "scripts/generate")
    generated = "".join(x.read_text() for x in tmp_path.glob("bindings/csharp/generated/*.cs"))
    for expected in (
        "public uint HatCount\n",
        "public HatInfo DescribeHat(World world, string name)",
        "public void ReadHat(uint index, Span<float> values)",
        "extern Status tricot_scene_find_hat(SceneHandle scene, out nint hat, out Error error);",
        "extern void tricot_hat_destroy(nint hat);",
    ):
        assert expected in generated
    assert "FindHat" not in generated


@pytest.mark.skipif("d3d11" not in BACKENDS, reason="d3d11 is not under test")
def test_a_host_gets_the_vertex_buffer_on_its_own_device(checks):
    assert run_on("d3d11", checks, "direct3d") == "passed"
