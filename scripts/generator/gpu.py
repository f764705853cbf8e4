"""Makes each pass's buffer declarations and entry point in OpenCL C and in HLSL."""

from pathlib import Path

from . import accesses, features
from .features import Declarations, Pass
from .text import join, notice

NOTICE = notice(features.SOURCES)
MATH_MODES = ("strict", "fast")


def elements(found: Declarations) -> dict[str, str]:
    return {buffer.name: found.stored_as(buffer) for buffer in found.buffers}


def opencl_buffers(found: Declarations) -> list[str]:
    """The members of the prelude's Bindings."""
    return [f"global {element} *{name}_buffer;" for name, element in elements(found).items()]


def opencl_kernels(found: Declarations) -> list[str]:
    paths = ["opencl/prelude.cl", *(each.kernel for each in found.passes)]
    return [f'#include "{path}"' for path in paths]


def opencl_entry(each: Pass, element: dict[str, str]) -> list[str]:
    """The driver compiles this after the preprocessed kernels, so it can use no macro."""
    names = each.reads + each.writes
    parameters = ["uint8 constants", "global const uint4 *restrict blocks"]
    parameters += [f"global {element[name]} *restrict {name}_buffer" for name in names]
    gate = "!gate_is_closed(&bindings) && " if each.gated else ""
    return [
        f"\n#ifdef PASS_{each.name}",
        f"kernel void {each.name}_entry(" + ",\n    ".join(parameters) + ") {",
        "    Bindings bindings;",
        *(f"    bindings.{name}_buffer = {name}_buffer;" for name in names),
        "    uint item;",
        "    bool found = find_item(constants, blocks, &bindings, &item);",
        f"    if ({gate}found) {{",
        f"        {each.name}_kernel(&bindings, item);",
        "    }\n}\n#endif",
    ]


def hlsl_section(each: Pass, element: dict[str, str]) -> list[str]:
    """Reads take t1 onwards, after the table of blocks, and writes u0 onwards."""
    bound = [("", name, f"t{slot}") for slot, name in enumerate(each.reads, 1)]
    bound += [("RW", name, f"u{slot}") for slot, name in enumerate(each.writes)]
    gate = " && !gate_is_closed()" if each.gated else ""
    return [
        f"\n#ifdef PASS_{each.name}",
        *(
            f"{access}StructuredBuffer<{element[name]}> {name}_bound : register({slot});\n"
            f"#define {name}_buffer {name}_bound"
            for access, name, slot in bound
        ),
        f'#include "{each.kernel}"',
        "[numthreads(64, 1, 1)]",
        "void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,",
        "          uint3 thread_in_group : SV_GroupThreadID) {",
        "    Work work = find_item(thread.x, group.x, thread_in_group.x);",
        f"    if (work.found{gate}) {{",
        f"        {each.name}_kernel(work.offset, work.item);",
        "    }\n}\n#endif",
    ]


def hlsl(found: Declarations) -> list[str]:
    element = elements(found)
    return [
        '#include "d3d11/prelude.hlsl"\n',
        "/* Shared headers name buffers in functions that a pass never calls, so each has a",
        " * stand-in. Defining PASS_name binds that pass's buffers, and adds its entry point. */",
        *(f"RWStructuredBuffer<{kind}> {name}_buffer;" for name, kind in element.items()),
        *(line for each in found.passes for line in hlsl_section(each, element)),
    ]


def shader_table(found: Declarations) -> list[str]:
    rows = [[f"tc_shader_{each.name}_{math}" for math in MATH_MODES] for each in found.passes]
    return [
        '#include "d3d11/embedded.h"\n',
        *(f"extern const unsigned char {', '.join(f'{name}[]' for name in row)};" for row in rows),
        *(f"extern const size_t {', '.join(f'{name}_size' for name in row)};" for row in rows),
        "\nconst EmbeddedShader tc_d3d11_shaders[PASS_COUNT][2] = {",
        *("    {" + ", ".join(f"{{{name}, &{name}_size}}" for name in row) + "}," for row in rows),
        "};",
    ]


def outputs(root: Path) -> dict[Path, str]:
    found = features.read(root)
    accesses.check(root, found)
    element = elements(found)
    sources = {
        "opencl/generated/buffers.cl": opencl_buffers(found),
        "opencl/generated/kernels.cl": opencl_kernels(found),
        "opencl/generated/entries.cl": [
            line for each in found.passes for line in opencl_entry(each, element)
        ],
        "d3d11/generated/passes.hlsl": hlsl(found),
        "d3d11/generated/shaders.c": shader_table(found),
    }
    files = {Path(path): join([f"/* {NOTICE} */", *lines]) for path, lines in sources.items()}
    passes = [f"# {NOTICE}", "set(passes", *(f"    {each.name}" for each in found.passes), ")"]
    return files | {Path("d3d11/generated/passes.cmake"): join(passes)}
