"""Makes the tables of GPU buffers, routines and kernels, and the body of each fused kernel."""

from collections.abc import Callable
from pathlib import Path

from . import device, features, fused
from .features import Pass
from .fused import Gpu, Kernel
from .text import join, notice

OPENING = f"/* {notice(features.SOURCES)} */"


def continued(prefix: str, names: list[str], start: str, count: str) -> list[str]:
    """An enumeration that goes on from the end of another."""
    members = [f"    {prefix}_{name}," for name in names]
    members[0] = members[0].replace(",", f" = {start},")
    return ["enum {", *members, f"    {count}", "};", ""]


def fused_kernels(gpu: Gpu) -> list[Kernel]:
    return [kernel for kernel in gpu.kernels if kernel.fused]


def ids(gpu: Gpu) -> list[str]:
    buffers = [each.name for each in gpu.buffers] + gpu.heaps
    kernels = [each.name for each in fused_kernels(gpu)]
    return [
        '#include "core/generated/ids.h"\n',
        *continued("BUFFER", buffers, "BUFFER_COUNT", "GPU_BUFFER_COUNT"),
        *continued("PASS", [each.name for each in gpu.routines], "PASS_COUNT", "ROUTINE_COUNT"),
        *continued("KERNEL", kernels, "PASS_COUNT", "KERNEL_COUNT"),
        f"enum {{\n    BASE_COUNT = {-(-len(gpu.heap_of) // 4) * 4}\n}};\n",
    ]


def buffer_entry(gpu: Gpu, name: str, streamed: bool) -> str:
    base = list(gpu.heap_of).index(name) if name in gpu.heap_of else 0
    return (
        f'    {{.name = "{name}", .stride = {16 if gpu.elements[name].endswith("4") else 4}, '
        f".streamed = {int(streamed)}, .home = BUFFER_{gpu.home(name)}, .base = {base}}},"
    )


def routine_entry(gpu: Gpu, each: Pass) -> str:
    kernels = [
        f"FUSED_BIT(KERNEL_{kernel.name})"
        for kernel in fused_kernels(gpu)
        if each in kernel.routines
    ]
    lists = {"read": each.reads, "write": each.writes}
    return (
        f'    {{.name = "{each.name}", '
        f".kernels = {' | '.join(kernels) or 0}, "
        f".weight = {f'BUFFER_{each.weight}' if each.weight else 'GPU_BUFFER_COUNT'}, "
        f".own_count = {len(each.own)}, .own = {device.buffer_list(each.own)},\n"
        + "".join(f"     {device.listed(*access)},\n" for access in lists.items())
        + "    },"
    )


def kernel_entry(gpu: Gpu, kernel: Kernel) -> str:
    memory = " + ".join(filter(None, [kernel.group_reals, kernel.group_words])) or "0"
    return (
        f'    {{.name = "{kernel.name}", .threads = {kernel.threads}, '
        f".group_bytes = 4 * ({memory}), .resident = {int(kernel.resident)}, "
        f".balanced = {int(kernel.balanced)},\n"
        f"     {device.listed('read', gpu.reads(kernel))},\n"
        f"     {device.listed('write', gpu.writes(kernel))}}},"
    )


def tables(gpu: Gpu) -> list[str]:
    buffers = gpu.found.buffers + gpu.buffers
    return [
        '#include "core/gpu/tables.h"',
        '#include "core/gpu/constants.h"',
        "\nconst GpuBufferEntry tc_gpu_buffers[GPU_BUFFER_COUNT] = {",
        *(buffer_entry(gpu, each.name, each.streamed) for each in buffers),
        *(buffer_entry(gpu, heap, False) for heap in gpu.heaps),
        "};\n\nconst RoutineEntry tc_routines[ROUTINE_COUNT] = {",
        *(routine_entry(gpu, each) for each in gpu.found.passes + gpu.routines),
        "};\n\nconst KernelEntry tc_kernels[KERNEL_COUNT] = {",
        *(kernel_entry(gpu, kernel) for kernel in gpu.kernels),
        "};",
    ]


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def chosen(gpu: Gpu, routines: list[Pass], statement: Callable[[Pass], str]) -> list[str]:
    """A binary search for the line's routine, since shader compilers limit the depth of nesting."""
    if len(routines) == 1:
        return [statement(routines[0])]
    half = len(routines) // 2
    bound = (gpu.found.passes + gpu.routines).index(routines[half])
    return [
        f"BRANCH if (own.routine < {bound}u) {{",
        *indented(chosen(gpu, routines[:half], statement)),
        "} else {",
        *indented(chosen(gpu, routines[half:], statement)),
        "}",
    ]


def each_place(body: list[str]) -> list[str]:
    loop = "LOOP for (place = thread; place < due; place += GROUP_THREADS) {"
    return [loop, *indented(body), "}"]


def sorting(gpu: Gpu, kernel: Kernel) -> list[str]:
    weigh = chosen(
        gpu, kernel.routines, lambda each: f"weight = load_word({each.weight}, own.first + place);"
    )
    return [
        *("clear_classes(launch, thread);", "GROUP_BARRIER;"),
        *each_place(["uint weight = 0u;", *weigh, "enter_in_class(launch, place, weight);"]),
        "GROUP_BARRIER;",
        *each_place(["place_by_class(launch, place);"]),
        "GROUP_BARRIER;",
    ]


def body(gpu: Gpu, kernel: Kernel) -> list[str]:
    """In a kernel without barriers, each item stays with one thread from line to line."""
    place = "sorted_word(place)" if kernel.balanced else "place"
    run = chosen(gpu, kernel.routines, lambda each: f"{each.name}_kernel(launch, item);")
    barrier = ["GROUP_BARRIER;"] if kernel.group_reals else []
    line = [
        "Line own = line_of(launch, script, index);",
        "uint due = items_due(launch, own);",
        "uint place;",
        "LAUNCH_FLAGS = own.flags;",
        "LAUNCH_ARGUMENT = own.argument;",
        "LAUNCH_OFFSET = own.offset;",
        *(sorting(gpu, kernel) if kernel.balanced else []),
        *each_place([f"uint item = own.first + {place};", *run]),
        *(["BUFFER_BARRIER;"] if kernel.resident or kernel.balanced else barrier),
    ]
    return [
        f'#include "core/{"gpu/kernels/balance" if kernel.balanced else "lang/group"}.h"\n',
        f"FUNCTION void {kernel.name}_kernel(Launch launch, uint group, uint thread) {{",
        "    Script script = script_of(launch, group);",
        "    LOOP for (uint index = script.first_line; index < script.end_line; index++) {",
        *indented(indented(line)),
        "    }\n}",
    ]


def outputs(root: Path) -> dict[Path, str]:
    gpu = fused.read(root)
    files = {
        f"kernels/{kernel.name}.h": join([OPENING, *body(gpu, kernel)])
        for kernel in fused_kernels(gpu)
    }
    files["gpu_ids.h"] = device.header("gpu_ids", ids(gpu))
    files["gpu_tables.c"] = join([OPENING, *tables(gpu)])
    return {Path("core/generated", name): text for name, text in files.items()}
