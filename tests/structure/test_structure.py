"""The rules on what may depend on what, held against the sources and the build's object files."""

import os
import shutil
from collections import defaultdict
from pathlib import Path

import pytest
from dependencies import calls, circle, clashes, includes, objects, routes, units, within

from conftest import ROOT

TOOLS = ["validation", "bench", "cli"]
GPU_BACKENDS = ["opencl", "d3d11", "vulkan", "hlsl"]
BELOW_THE_REFERENCE = ["core", "cpu_ref", *GPU_BACKENDS, "support", "web", "window", "io"]
FOLDERS = [*BELOW_THE_REFERENCE, "implicit", *TOOLS]
LIBRARIES = ["core", "io", "implicit"]
OPEN_TO_THE_REFERENCE = {"core/base/geometry.h", "core/base/mix.h", "core/gpu/library.h"}
OPEN_TO_GPU_BACKENDS = ["core/base", "core/device", "core/gpu", "core/lang", "core/generated"]


def private_includes(root, folders):
    libraries = [folder for folder in LIBRARIES if folder in folders]
    return routes(includes(root, TOOLS), TOOLS, lambda name: within(name, libraries))


def is_host_only(name):
    """Shaders include the kernels, and what those include is held to the same rule."""
    in_kernel_language = "/kernels/" in name or name.endswith("/constants.h")
    return within(name, ["core"]) and not (within(name, OPEN_TO_GPU_BACKENDS) or in_kernel_language)


def views_of_the_world(root, folders):
    backends = [folder for folder in GPU_BACKENDS if folder in folders]
    return routes(includes(root, backends), backends, is_host_only)


def is_closed_to_the_reference(name):
    is_open = within(name, ["implicit", "include", "support"]) or name in OPEN_TO_THE_REFERENCE
    return not is_open


def borrowings_of_the_reference(root):
    return routes(includes(root, ["implicit"]), ["implicit"], is_closed_to_the_reference)


def is_of_the_reference(name):
    return within(name, ["implicit"]) or name == "include/tricot/implicit.h"


def uses_of_the_reference(graph):
    return routes(defaultdict(set, graph), BELOW_THE_REFERENCE, is_of_the_reference)


@pytest.fixture(scope="module")
def source_of():
    build = Path(os.environ.get("TRICOT_BUILD", ROOT / "build/default")).absolute()
    source_of = dict(objects(ROOT, build, FOLDERS))
    missing = sorted(name for path, name in source_of.items() if not path.exists())
    assert not missing, f"build everything in {build} first"
    return source_of


@pytest.fixture(scope="module")
def call_graph(source_of):
    return calls(source_of)


def test_no_symbol_is_defined_twice(source_of):
    """Shared libraries would hide a clash, which then breaks only a static link."""
    assert clashes(source_of) == {}


def test_no_sources_depend_on_one_another_in_a_circle(call_graph):
    graph = units(includes(ROOT, FOLDERS), call_graph)
    found = circle({name: used for name, used in graph.items() if within(name, FOLDERS)})
    assert not found, " -> ".join(found)


def test_the_tools_include_no_private_header_of_a_library():
    assert private_includes(ROOT, FOLDERS) == []


def test_the_gpu_backends_cannot_see_the_world():
    assert views_of_the_world(ROOT, FOLDERS) == []


def test_the_reference_shares_no_kernel_with_the_solver():
    assert borrowings_of_the_reference(ROOT) == []


def test_the_other_libraries_do_not_use_the_reference(call_graph):
    assert uses_of_the_reference(includes(ROOT, FOLDERS)) == []
    assert uses_of_the_reference(call_graph) == []


# The checks themselves must notice a breach.


def plant(root, files):
    for name, headers in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("".join(f"#include {header}\n" for header in headers))


def test_calls_are_read_from_the_object_files(call_graph):
    assert "support/error.c" in call_graph["support/output.c"]
    assert circle(units(call_graph, {"support/error.c": {"support/output.h"}}))


def test_a_second_definition_is_found(source_of, tmp_path):
    original = next(path for path, name in source_of.items() if name == "implicit/api.c")
    copy = shutil.copy(original, tmp_path / "copy.o")
    assert clashes([original, copy])["tricot_implicit_step"] == [original, copy]


def test_a_source_and_its_header_count_as_one(tmp_path):
    plant(tmp_path, {"io/a.c": ['"io/a.h"', '"io/b.h"'], "io/a.h": [], "io/b.h": []})
    assert not circle(units(includes(tmp_path, ["io"])))
    plant(tmp_path, {"io/b.c": ['"a.h"']})
    assert set(circle(units(includes(tmp_path, ["io"])))) == {"io/a", "io/b"}


def test_a_private_header_is_found_through_another_folder(tmp_path):
    plant(tmp_path, {"cli/a.c": ['"../web/b.h"'], "web/b.h": ["<io/c.h>"], "io/c.h": []})
    assert private_includes(tmp_path, ["io"]) == ["cli/a.c -> web/b.h -> io/c.h"]


def test_a_kernel_is_found_through_a_header_that_the_reference_may_include(tmp_path):
    plant(tmp_path, {"implicit/a.c": ['"core/base/mix.h"'], "core/base/mix.h": []})
    assert borrowings_of_the_reference(tmp_path) == []
    plant(tmp_path, {"core/base/mix.h": ['"core/kernels/b.h"'], "core/kernels/b.h": []})
    assert borrowings_of_the_reference(tmp_path) == [
        "implicit/a.c -> core/base/mix.h -> core/kernels/b.h"
    ]


def test_a_use_of_the_references_public_header_is_found(tmp_path):
    plant(tmp_path, {"io/a.c": ["<tricot/implicit.h>"], "include/tricot/implicit.h": []})
    found = uses_of_the_reference(includes(tmp_path, ["io"]))
    assert found == ["io/a.c -> include/tricot/implicit.h"]


def test_the_world_is_found_through_an_open_header(tmp_path):
    plant(tmp_path, {"opencl/a.c": ['"core/device/b.h"'], "core/device/b.h": []})
    assert views_of_the_world(tmp_path, ["opencl"]) == []
    plant(tmp_path, {"core/device/b.h": ['"core/world.h"'], "core/world.h": []})
    assert views_of_the_world(tmp_path, ["opencl"]) == [
        "opencl/a.c -> core/device/b.h -> core/world.h"
    ]
