"""Makes the tables of buffers and passes, the layout of records, and the tearing kernels."""

from collections.abc import Iterable
from pathlib import Path

from . import features
from .features import Buffer, Constraint, Declarations, Pass, Record
from .text import join, notice


def header(name: str, lines: list[str]) -> str:
    guard = f"TRICOT_CORE_GENERATED_{name.upper()}_H"
    start = [f"/* {notice(features.SOURCES)} */", f"#ifndef {guard}", f"#define {guard}", ""]
    return join([*start, *lines, "#endif"])


def enum(prefix: str, names: Iterable[str], type_name: str) -> list[str]:
    members = [f"    {prefix}_{name}," for name in names]
    return ["typedef enum {", *members, f"    {prefix}_COUNT", f"}} {type_name};", ""]


def states(found: Declarations) -> list[str]:
    return [buffer.name for buffer in found.buffers if buffer.role == "state"]


def ids(found: Declarations) -> list[str]:
    types = [name for each in found.constraints for name in each.types]
    return [
        *enum("FEATURE", found.features, "FeatureId"),
        *enum("POOL", found.pools, "PoolId"),
        *enum("BUFFER", (each.name for each in found.buffers), "BufferId"),
        *enum("STATE", states(found), "StateId"),
        *enum("PASS", (each.name for each in found.passes), "PassId"),
        *enum("CONSTRAINT", types, "ConstraintId"),
    ]


def fields(found: Declarations) -> list[str]:
    lines = []
    for record, widths in found.fields.items():
        offset = 0
        for name, width in [*widths.items(), ("fields", 0)]:
            lines.append(f"#define {record}_{name.upper()} {offset}u")
            offset += width
        lines.append("")
    for source in ("argument", "offset"):
        for name in sorted({getattr(each, source) for each in found.passes} - {""}):
            lines.append(f"#define {source.upper()}_{name.upper()} LAUNCH_{source.upper()}")
    return [*lines, ""]


def bits(prefix: str, names: list[str]) -> str:
    return " | ".join(f"{prefix}{name.upper()}" for name in names) or "0"


def buffer_entry(found: Declarations, buffer: Buffer) -> str:
    element = found.stored_as(buffer)
    users = " | ".join(f"FEATURE_BIT(FEATURE_{name})" for name in buffer.users)
    switches = {"integer": element.startswith("uint"), "streamed": buffer.streamed}
    switches |= {"optional": buffer.optional, "iterated": buffer.iterated, "summed": buffer.summed}
    switches["partitioned"] = buffer.partitioned
    kinds = ", ".join(f"{{POOL_{pool}, {factor}}}" for pool, factor in found.index_kinds(buffer))
    return (
        f'    {{.name = "{buffer.name}", .unit = "{buffer.unit}", '
        f".components = {4 if element.endswith('4') else 1}, "
        f".role = TRICOT_BUFFER_{buffer.role.upper()}, .pool = POOL_{buffer.pool or 'COUNT'}, "
        f".per = {buffer.per}, .every = {buffer.every}, .users = {users}, "
        f".traits = {bits('TRICOT_BUFFER_TRAIT_', buffer.traits)}, "
        f".ordered_by = BUFFER_{buffer.ordered_by or 'COUNT'}"
        + (f", .indexes = (const IndexKind[]){{{kinds}}}" if kinds else "")
        + "".join(f", .{name} = true" for name, value in switches.items() if value)
        + "},"
    )


def buffer_list(names: list[str]) -> str:
    return f"(const uint32_t[]){{{', '.join(f'BUFFER_{name}' for name in names) or 0}}}"


def listed(access: str, names: list[str]) -> str:
    return f".{access}_count = {len(names)}, .{access}s = {buffer_list(names)}"


def pass_entry(each: Pass) -> str:
    return (
        f'    {{.name = "{each.name}", .pool = POOL_{each.items or "COUNT"}, '
        f".every = {each.every}, .parts = {int(each.parts)}, .gated = {int(each.gated)}, "
        f".takes_substep = {int(each.argument == 'substep')}, "
        f".resident = {int(any(kernel.endswith('cloth') for kernel in each.fused))}, "
        f".traits = {bits('TRICOT_PASS_TRAIT_', each.traits)},\n"
        f"     {listed('read', each.reads)},\n     {listed('write', each.writes)}}},"
    )


def constraint_entry(each: Constraint) -> str:
    corners = ", ".join(f"BUFFER_{name}" for name in each.corner_buffers)
    return (
        f"    {{.corners = {each.corners}, .pool = POOL_{each.name}s, .solve = PASS_{each.solver}, "
        f".tear = PASS_tear_{each.name}s, .corner_buffers = {{{corners}}}, "
        f".supports = BUFFER_{each.name}_supports}},"
    )


def tables(found: Declarations) -> str:
    return join(
        [
            f"/* {notice(features.SOURCES)} */",
            '#include "core/device/tables.h"',
            '#include "core/lang/constants.h"',
            "\nconst BufferEntry tc_buffers[BUFFER_COUNT] = {",
            *(buffer_entry(found, buffer) for buffer in found.buffers),
            "};\n\nconst BufferId tc_state_buffers[STATE_COUNT] = {",
            *(f"    BUFFER_{name}," for name in states(found)),
            "};\n\nconst FeatureSet tc_copyable_features =",
            "    " + " | ".join(f"FEATURE_BIT(FEATURE_{name})" for name in found.copied) + ";",
            "\nconst PassEntry tc_passes[PASS_COUNT] = {",
            *map(pass_entry, found.passes),
            "};\n\nconst ConstraintEntry tc_constraints[CONSTRAINT_COUNT] = {",
            *(constraint_entry(each) for each in found.constraints for _ in each.types),
            "};",
        ]
    )


def members(record: Record) -> list[tuple[str, bool]]:
    """Each member's name, and whether it is a vector."""
    return [(each.removesuffix(":3"), each.endswith(":3")) for each in record.reals + record.words]


def kernel_record(record: Record) -> list[str]:
    name, snake = record.name, record.snake
    packed, single, letters = (
        ("Corners", "word", "abcd") if record.words else ("vec4", "real", "xyzw")
    )
    declared, taken = [], []
    parts: list[str] = []
    for member, vector in members(record):
        own = [f"record.{member}.{axis}" for axis in "xyz"] if vector else [f"record.{member}"]
        declared.append(f"    {'vec3' if vector else single} {member};")
        taken += [f"    {part} = v.{letters[len(parts) + i]};" for i, part in enumerate(own)]
        parts += own
    parts += ["splat_word(0u)" if record.words else "splat(0.0f)"] * (4 - len(parts))
    return [
        *("typedef struct {", *declared, f"}} {name};", ""),
        *(f"FUNCTION {name} as_{snake}({packed} v) {{", f"    {name} record;", *taken),
        *("    return record;", "}", ""),
        f"FUNCTION {packed} pack_{snake}({name} record) {{",
        f"    return {'make_corners' if record.words else 'make4'}({', '.join(parts)});\n}}\n",
    ]


def host_record(record: Record) -> list[str]:
    declared = [f"{'Vector' if vector else 'double'} {name};" for name, vector in members(record)]
    inside = f"    struct {{ {' '.join(declared)} }};"
    return ["typedef union {", "    double values[4];", inside, f"}} {record.name}Record;", ""]


def tear_kernel(each: Constraint) -> str:
    first, last = each.corner_buffers[0], each.corner_buffers[-1]
    collapse = (
        [f"store_word({last}, item, load_word({first}, item));"]
        if each.corners == 2
        else [f"uint4 at = fetch({last}, item);"]
        + [f"at.{letter} = at.x;" for letter in "yzw"[: each.corners - 1]]
        + [f"store_corners({last}, item, unpack_corners(at));"]
    )
    return join(
        [
            f"/* {notice(features.SOURCES)} */",
            '#include "core/constraints/kernels/supports.h"\n',
            f"FUNCTION void tear_{each.name}s_kernel(Launch launch, uint item) {{",
            "    if (nothing_tore()) {\n        return;\n    }",
            f"    if (lost_support(launch, load_corners({each.name}_supports, item))) {{",
            *(f"        {line}" for line in collapse),
            "    }\n}",
        ]
    )


def outputs(root: Path) -> dict[Path, str]:
    found = features.read(root)
    headers = {
        "ids": ids(found),
        "fields": fields(found),
        "features": ['#include "core/world/feature.h"', ""]
        + [f"extern const Feature tc_{name}_feature;" for name in found.features],
        "kernel_records": [line for each in found.records for line in kernel_record(each)],
        "host_records": ['#include "core/base/geometry.h"', ""]
        + [line for each in found.records for line in host_record(each)],
    }
    files = {f"{name}.h": header(name, lines) for name, lines in headers.items()}
    files |= {f"kernels/tear_{each.name}s.h": tear_kernel(each) for each in found.constraints}
    files["tables.c"] = tables(found)
    return {Path("core/generated", name): text for name, text in files.items()}
