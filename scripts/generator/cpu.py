"""Makes the CPU's units of compilation, the table of a kernel set, and their list for CMake."""

from pathlib import Path

from . import features, fused
from .features import Declarations, Pass
from .text import join, notice

OPENING = f"/* {notice(features.SOURCES)} */"


def wide(passes: list[Pass]) -> list[Pass]:
    return [each for each in passes if each.override or not each.narrow]


def by_width(for_vectors: list[str], for_scalars: list[str]) -> list[str]:
    return ["#ifdef TRICOT_WIDE", *for_vectors, "#else", *for_scalars, "#endif"]


def entry_point(each: Pass, override: bool) -> str:
    if override:
        return f'#include "core/features/{each.feature}/wide/{each.name}.h"\nOVERRIDE({each.name})'
    return f'#include "{each.kernel}"\nPLAIN_LOOP({each.name})'


def unit(passes: list[Pass]) -> str:
    for_vectors = [entry_point(each, each.override) for each in wide(passes)]
    return join([OPENING, *by_width(for_vectors, [entry_point(each, False) for each in passes])])


def listed_unit(solvers: list[Pass]) -> str:
    entries = [f'#include "{each.kernel}"\nLISTED({each.name})' for each in solvers]
    return join([OPENING, '#include "cpu_ref/wide/listed.h"', *entries])


def table(passes: list[Pass], others: list[str]) -> list[str]:
    return [
        *(f"RangeKernel IN_SET({each.name});" for each in passes),
        "const KernelSet IN_SET(kernels) = {",
        *(f"    .{member}," for member in ["lanes = LANES", *others]),
        *(f"    .passes[PASS_{each.name}] = IN_SET({each.name})," for each in passes),
        "};",
    ]


def kernel_set(passes: list[Pass], solvers: list[Pass]) -> str:
    declared = [
        "extern const PackKernels IN_SET(packs);",
        "extern const RowKernels IN_SET(rows);",
        "SegmentKernel IN_SET(solve_segments);",
    ]
    members = [
        "packs = &IN_SET(packs)",
        "rows = &IN_SET(rows)",
        "solve_segments = IN_SET(solve_segments)",
    ]
    for each in solvers:
        declared.append(f"RangeKernel IN_SET({each.name}_listed);")
        members.append(f"listed[PASS_{each.name}] = IN_SET({each.name}_listed)")
    return join([OPENING, *by_width(declared + table(wide(passes), members), table(passes, []))])


def elements(found: Declarations) -> str:
    """The C type of each buffer's elements, and whether it belongs to the model."""
    stored = {each.name: found.stored_as(each) for each in found.buffers}
    typedefs = [
        f"typedef {'scalar' if element == 'real' else element} {name}_element;"
        for name, element in stored.items()
    ]
    roles = [f"    {each.name}_is_model = {int(each.role == 'model')}," for each in found.buffers]
    return join([OPENING, *typedefs, "\nenum {", *roles, "};"])


def routines(gpu: fused.Gpu) -> str:
    """For cpu_ref/model: every routine of a GPU, in one unit."""
    everything = gpu.found.passes + gpu.routines
    return join(
        [
            OPENING,
            *(f"typedef {each.element} {each.name}_element;" for each in gpu.buffers),
            *(f'#include "{each.kernel}"' for each in everything),
            "\nstatic void (*const routines[ROUTINE_COUNT])(Launch, uint) = {",
            *(f"    {each.name}_kernel," for each in everything),
            "};",
        ]
    )


def outputs(root: Path) -> dict[Path, str]:
    gpu = fused.read(root)
    found = gpu.found
    units: dict[str, list[Pass]] = {}
    for each in found.passes:
        units.setdefault(f"generated/units/{each.unit}.h", []).append(each)
    listed = [f"# {notice(features.SOURCES)}"]
    for name, passes in units.items():
        listed += [f"list(APPEND scalar_units {name})"]
        listed += [f"list(APPEND wide_units {name})"] if wide(passes) else []
    files = {name: unit(passes) for name, passes in units.items()}
    names = {constraint.solver for constraint in found.constraints if constraint.relaxed}
    solvers = [each for each in found.passes if each.name in names and not each.narrow]
    files["generated/units/listed.h"] = listed_unit(solvers)
    listed += ["list(APPEND wide_units generated/units/listed.h)"]
    files["generated/units.cmake"] = join(listed)
    files["generated/kernel_set.h"] = kernel_set(found.passes, solvers)
    files["generated/routines.h"] = routines(gpu)
    files["generated/elements.h"] = elements(found)
    return {Path("cpu_ref", name): text for name, text in files.items()}
