"""Generates each options struct's public _default function, and the tc_take_ that checks it."""

import json
from pathlib import Path

from . import headers, options
from .options import Option
from .text import join, notice, number

# Errors name these structs' fields alone, and the others' as in "material.density".
UNPREFIXED = {"world_options", "settings", "cloth_options"}
HEADER = """#ifndef TRICOT_CORE_GENERATED_OPTIONS_H
#define TRICOT_CORE_GENERATED_OPTIONS_H

#include "core/base/arguments.h"

/* Each lays the caller's struct, or NULL, over the defaults in `own`, and checks every declared
 * range. Checks that relate fields or walk arrays are left to the caller. */"""


def initialiser(option: Option) -> str:
    value = option.value
    if isinstance(value, list):
        return "{" + ", ".join(map(number, value)) + "}"
    if option.field.type == "double":
        return number(value, "(double)INFINITY")
    return json.dumps(value if isinstance(value, str) else int(value))


def conditions(prefix: str, option: Option) -> list[str]:
    """The C expressions that are true of an acceptable value."""
    field, bounds = option.field, option.range
    if bounds:
        call = "tc_above" if bounds.above else "tc_within"
        cast = "" if field.type == "double" else "(double)"
        names = [f"{field.name}[{i}]" for i in range(field.length)] or [field.name]
        ends = f"{number(bounds.low)}, {number(bounds.high)}"
        found = [f'{call}(host, "{prefix}{name}", {cast}own->{name}, {ends})' for name in names]
        if special := options.SPECIALS.get(option.entry.get("besides", "")):
            found = [f"(own->{field.name} == TRICOT_{special} || {x})" for x in found]
    elif field.length:
        call = "tc_directed" if option.entry.get("direction") else "tc_bounded"
        found = [f'{call}(host, "{prefix}{field.name}", own->{field.name}, {field.length})']
    else:
        found = []
    shapes = [f"own->shape != TRICOT_SHAPE_{x.upper()}" for x in option.entry.get("shapes", [])]
    return [f"(({' && '.join(shapes)}) ||\n            {x})" if shapes else x for x in found]


def take(name: str) -> str:
    return f"bool tc_take_{name}(Host *host, const tricot_{name} *given, tricot_{name} *own)"


def definitions(name: str, declared: list[Option]) -> list[str]:
    prefix = "" if name in UNPREFIXED else name.removesuffix("_options") + "."
    checks = [f'tc_take(host, "tricot_{name}", given, own, sizeof *own)']
    checks += [check for option in declared for check in conditions(prefix, option)]
    return [
        "",
        f"void tricot_{name}_default(tricot_{name} *theirs, size_t size) {{",
        f"    const tricot_{name} own = {{",
        *(f"        .{x.field.name} = {initialiser(x)}," for x in declared if x.value is not None),
        "    };",
        "    tc_fill(theirs, size, &own, sizeof own);",
        "}",
        "",
        take(name) + " {",
        f"    tricot_{name}_default(own, sizeof *own);",
        "    return " + " &&\n           ".join(checks) + ";",
        "}",
    ]


def outputs(root: Path) -> dict[Path, str]:
    structs = options.read(root, headers.read(root))
    opening = f"/* {notice(options.SOURCES)} */"
    header = [opening, HEADER, *(take(name) + ";" for name in structs), "", "#endif"]
    source = [opening, '#include "core/generated/options.h"']
    source += [line for name in structs for line in definitions(name, structs[name])]
    folder = Path("core/generated")
    return {folder / "options.h": join(header), folder / "options.c": join(source)}
