"""Makes each GPU kernel's buffer declarations and entry point, in OpenCL C and in HLSL."""

from pathlib import Path

from . import accesses, features, fused
from .fused import TABLE, Gpu, Kernel
from .text import join, notice

NOTICE = notice(features.SOURCES)
MATH_MODES = ("strict", "fast")


def buffer_names(gpu: Gpu) -> list[str]:
    return [buffer.name for buffer in gpu.found.buffers + gpu.buffers]


def headers(kernel: Kernel) -> list[str]:
    own = [f"core/generated/kernels/{kernel.name}.h"] if kernel.fused else []
    return [each.kernel for each in kernel.routines] + own


def opencl_buffers(gpu: Gpu) -> list[str]:
    """The members of the prelude's Bindings, and where each buffer is among them."""
    homes = dict.fromkeys(map(gpu.home, buffer_names(gpu)))
    bases = {name: f"launch->bases[{index}]" for index, name in enumerate(gpu.heap_of)}
    return [
        *(f"global {gpu.elements[home]} *{home}_bound;" for home in homes),
        *(
            f"#define {name}_buffer launch->{gpu.home(name)}_bound\n"
            f"#define {name}_base {bases.get(name, '0u')}"
            for name in buffer_names(gpu)
        ),
    ]


def opencl_kernels(gpu: Gpu) -> list[str]:
    paths = dict.fromkeys(path for kernel in gpu.kernels for path in headers(kernel))
    return [f'#include "{path}"' for path in ["opencl/prelude.cl", *paths]]


def opencl_work(kernel: Kernel) -> list[str]:
    if kernel.fused:
        return [
            *([f"GroupReals_{kernel.name} reals;"] if kernel.group_reals else []),
            *([f"GroupWords_{kernel.name} words;"] if kernel.group_words else []),
            *(["bindings.group_reals = reals;"] if kernel.group_reals else []),
            *(["bindings.group_words = words;"] if kernel.group_words else []),
            "bindings.first_group = constants.s0;",
            "bindings.share = constants.s4;",
            f"{kernel.name}_kernel(&bindings, (uint)get_group_id(0), (uint)get_local_id(0));",
        ]
    gate = "!gate_is_closed(&bindings) && " if kernel.routines[0].gated else ""
    return [
        "uint item;",
        "bool found = find_item(constants, &bindings, &item);",
        f"if ({gate}found) {{",
        f"    {kernel.name}_kernel(&bindings, item);",
        "}",
    ]


def opencl_memory(gpu: Gpu) -> list[str]:
    """Entry points can use no macro, so the sizes of group memory reach them as types."""
    return [
        f"typedef local {element} Group{kind}_{kernel.name}[{size}];"
        for kernel in gpu.kernels
        for kind, element, size in [
            ("Reals", "real", kernel.group_reals),
            ("Words", "uint", kernel.group_words),
        ]
        if size
    ]


def opencl_entry(gpu: Gpu, kernel: Kernel) -> list[str]:
    """The driver compiles this after the preprocessed kernels, so it can use no macro."""
    homes = gpu.reads(kernel) + gpu.writes(kernel)
    parameters = ["uint8 constants", "constant uint *restrict bases"]
    parameters += [f"global {gpu.elements[home]} *restrict {home}_bound" for home in homes]
    if kernel.resident or kernel.balanced:  # `restrict` would let a load cross a barrier
        parameters = [each.replace("restrict ", "") for each in parameters]
    return [
        f"\n#ifdef KERNEL_{kernel.name}",
        f"kernel void {kernel.name}_entry(" + ",\n    ".join(parameters) + ") {",
        "    Bindings bindings;",
        "    bindings.bases = bases;",
        *(f"    bindings.{home}_bound = {home}_bound;" for home in homes),
        *(f"    {line}" for line in opencl_work(kernel)),
        "}\n#endif",
    ]


def hlsl_work(kernel: Kernel) -> list[str]:
    if kernel.fused:
        return [f"{kernel.name}_kernel((Launch)0, group.x, thread_in_group.x);"]
    gate = " && !gate_is_closed()" if kernel.routines[0].gated else ""
    return [
        "Work work = find_item(thread.x, group.x, thread_in_group.x);",
        f"if (work.found{gate}) {{",
        f"    {kernel.name}_kernel(work.launch, work.item);",
        "}",
    ]


def hlsl_section(gpu: Gpu, kernel: Kernel) -> list[str]:
    """Reads take t0 onwards, where the prelude has the table, and writes u0 onwards."""
    shared = "COHERENT " if kernel.resident or kernel.balanced else ""
    bound = [("", home, f"t{slot}") for slot, home in enumerate(gpu.reads(kernel))][1:]
    bound += [(f"{shared}RW", home, f"u{slot}") for slot, home in enumerate(gpu.writes(kernel))]
    memory = {"real group_reals": kernel.group_reals, "uint group_words": kernel.group_words}
    return [
        f"\n#ifdef KERNEL_{kernel.name}",
        *(
            f"{access}StructuredBuffer<{gpu.elements[home]}> {home}_bound : register({slot});"
            for access, home, slot in bound
        ),
        *(f"#define {name}_buffer {gpu.home(name)}_bound" for name in kernel.buffers()),
        *(f"groupshared {name}[{size}];" for name, size in memory.items() if size),
        *(f'#include "{path}"' for path in headers(kernel)),
        "[numthreads(64, 1, 1)]",
        "void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID,",
        "          uint3 thread_in_group : SV_GroupThreadID) {",
        *(f"    {line}" for line in hlsl_work(kernel)),
        "    END_OF_KERNEL",
        "}\n#endif",
    ]


def hlsl(gpu: Gpu) -> list[str]:
    names = [name for name in buffer_names(gpu) if name != TABLE]
    return [
        '#include "core/gpu/constants.h"',
        '#include "hlsl/prelude.hlsl"\n',
        "/* Where each buffer starts in its heap. */",
        "cbuffer Bases : register(b1) {",
        *(f"    uint {name}_base;" for name in gpu.heap_of),
        "};",
        *(f"#define {name}_base 0u" for name in names if name not in gpu.heap_of),
        "\n/* Shared headers name buffers in functions that a kernel never calls, so each has a",
        " * stand-in. Defining KERNEL_name binds that kernel's buffers and adds its entry. */",
        *(f"RWStructuredBuffer<{gpu.elements[name]}> {name}_buffer;" for name in names),
        *(line for kernel in gpu.kernels for line in hlsl_section(gpu, kernel)),
    ]


def shader_table(gpu: Gpu, backend: str, prefix: str) -> list[str]:
    rows = [[f"{prefix}_{each.name}_{math}" for math in MATH_MODES] for each in gpu.kernels]
    return [
        '#include "hlsl/embedded.h"\n',
        *(f"extern const unsigned char {', '.join(f'{name}[]' for name in row)};" for row in rows),
        *(f"extern const size_t {', '.join(f'{name}_size' for name in row)};" for row in rows),
        f"\nconst EmbeddedShader tc_{backend}_shaders[KERNEL_COUNT][2] = {{",
        *("    {" + ", ".join(f"{{{name}, &{name}_size}}" for name in row) + "}," for row in rows),
        "};",
    ]


def outputs(root: Path) -> dict[Path, str]:
    gpu = fused.read(root)
    accesses.check(root, gpu.found.passes + gpu.routines, set(buffer_names(gpu)))
    sources = {
        "opencl/generated/buffers.cl": opencl_buffers(gpu),
        "opencl/generated/kernels.cl": opencl_kernels(gpu) + opencl_memory(gpu),
        "opencl/generated/entries.cl": [
            line for kernel in gpu.kernels for line in opencl_entry(gpu, kernel)
        ],
        "hlsl/generated/passes.hlsl": hlsl(gpu),
        "d3d11/generated/shaders.c": shader_table(gpu, "d3d11", "tc_shader"),
        "vulkan/generated/shaders.c": shader_table(gpu, "vulkan", "tc_spirv"),
    }
    files = {Path(path): join([f"/* {NOTICE} */", *lines]) for path, lines in sources.items()}
    names = [f"    {kernel.name}" for kernel in gpu.kernels]
    return files | {
        Path("hlsl/generated/passes.cmake"): join([f"# {NOTICE}", "set(kernels", *names, ")"])
    }
