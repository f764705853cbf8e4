"""Generates each edit's public function, which captures it, and the tables that replay it."""

import math
from fnmatch import fnmatch
from pathlib import Path

from . import headers, methods, options
from .headers import Function, Header, Variable, pascal
from .methods import Role
from .options import Option
from .text import DeclarationError, check_keys, join, notice, read_with_features

TABLE = "core/capture/calls.toml"
SOURCES = f"the public headers, the options.toml files and {TABLE}"
OTHER_LISTS = ("reads", "by_hand", "refused")
FIRST_NUMBER = 16  # those below are for the records in records.h


def takes_world(function: Function) -> bool:
    """Whether it could change one."""
    return any(
        x.type == "tricot_world" and x.pointers == 1 and not x.const for x in function.parameters
    )


def read_table(root: Path, api: Header) -> tuple[dict[str, int], list[str]]:
    """Gives the edits' numbers and the transient edits, once every function has its place."""
    table = read_with_features(root, TABLE)
    check_keys(TABLE, table, {"edits", "transient", *OTHER_LISTS})
    edits: dict[str, int] = table["edits"]
    patterns = [pattern for key in OTHER_LISTS for pattern in table[key]]
    for name, function in api.functions.items():
        listed = name in edits or any(fnmatch(name, pattern) for pattern in patterns)
        if takes_world(function) and not listed:
            raise DeclarationError(f"{TABLE} does not say how tricot_{name} is captured")
    for name in [*edits, *table["transient"]]:
        if name not in api.functions or name not in edits:
            raise DeclarationError(f"{TABLE}: there is no edit tricot_{name}")
    if len(set(edits.values())) < len(edits) or min(edits.values()) < FIRST_NUMBER:
        raise DeclarationError(f"{TABLE}: each edit needs a number of its own, from {FIRST_NUMBER}")
    return dict(sorted(edits.items(), key=lambda edit: edit[1])), table["transient"]


def declaration(variable: Variable, as_member: bool = False) -> str:
    stars = "*" * (variable.pointers + (as_member and variable.length > 0))
    length = f"[{variable.length}]" if variable.length and not as_member else ""
    return f"{'const ' * variable.const}{variable.type} {stars}{variable.name}{length}"


def stored(owner: str, variable: Variable, kind: str, **more: object) -> str:
    """One StoredField."""
    if kind in ("ARRAY", "POINTER"):
        more = {"element": 1 if variable.type == "void" else f"sizeof({variable.type})", **more}
    rest = "".join(f", .{key} = {value}" for key, value in more.items())
    return f"    {{.kind = STORED_{kind}, .at = MEMBER({owner}, {variable.name}){rest}}},"


def stored_option(api: Header, struct: str, option: Option, declared: list[Option]) -> str:
    owner, field = f"tricot_{struct}", option.field
    if not field.is_pointer:
        more = {"row": field.length} if field.length else {}
        return stored(owner, field, "ARRAY" if field.length else "NUMBER", **more)
    count = next((x for x in declared if x.field.name == option.entry.get("count")), None)
    if count is None or "row" not in option.entry:
        raise DeclarationError(f"{struct}.{field.name} needs a count and a row, to be captured")
    array: dict[str, object] = {
        "row": math.prod(option.entry["row"]),
        "count": f"MEMBER({owner}, {count.field.name})",
    }
    if shapes := count.entry.get("shapes"):
        array["shape"] = f"MEMBER({owner}, shape)"
        array["shapes"] = sum(1 << x.value for x in api.enums["shape"] if x.name.lower() in shapes)
    return stored(owner, field, "POINTER", **array)


def field_table(name: str, fields: list[str]) -> list[str]:
    return [
        f"static const StoredField {name}_fields[] = {{",
        *fields,
        "};",
        f'_Static_assert({len(fields)} <= MOST_STORED_FIELDS, "too many fields to decode");',
    ]


def struct_layout(api: Header, name: str, declared: list[Option]) -> list[str]:
    fields = [stored_option(api, name, option, declared) for option in declared]
    return [
        "",
        f"static void fill_{name}(void *own) {{",
        f"    tricot_{name}_default(own, sizeof(tricot_{name}));",
        "}",
        *field_table(name, fields),
        f'static const StructLayout {name}_layout = {{"tricot_{name}", sizeof(tricot_{name}), '
        f"{name}_fields, {len(fields)}, fill_{name}}};",
    ]


class Edit:
    """An edit's parameters after the world. A result is not stored: handles count from 1."""

    def __init__(self, api: Header, name: str, rows: dict[str, list[int]]) -> None:
        self.name, self.rows, self.function = name, rows, api.functions[name]
        self.record = f"{pascal(name)}Call"
        self.roles = {x: methods.role(api, self.function, x) for x in self.function.parameters[1:]}
        self.kept = [x for x, role in self.roles.items() if role is not Role.RESULT]
        self.parameters = ", ".join(map(declaration, self.function.parameters))

    def having(self, role: Role) -> list[Variable]:
        return [x for x in self.kept if self.roles[x] is role]

    def field(self, variable: Variable) -> str:
        role, counts = self.roles[variable], self.having(Role.COUNT)
        if role is Role.OPTIONS:
            layout = f"&{variable.type.removeprefix('tricot_')}_layout"
            return stored(self.record, variable, "STRUCT", layout=layout)
        if role is Role.VECTOR:
            return stored(self.record, variable, "POINTER", row=variable.length)
        if role is Role.ARRAY and variable.const and len(counts) == 1:
            row = 1 if counts[0].type == "size_t" else math.prod(self.rows.get(variable.name, []))
            count = f"MEMBER({self.record}, {counts[0].name})"
            return stored(self.record, variable, "POINTER", row=row, count=count)
        if variable.is_pointer:
            raise DeclarationError(f"a capture cannot store {variable.name} of tricot_{self.name}")
        return stored(self.record, variable, "NUMBER")

    def record_type(self, number: int, transient: bool) -> list[str]:
        name, record = self.name, self.record
        passed = "".join(f", call->{x.name}" if x in self.kept else ", NULL" for x in self.roles)
        layout = f'{{.name = "tricot_{name}"}}'
        lines = [""]
        if self.kept:
            members = " ".join(declaration(x, as_member=True) + ";" for x in self.kept)
            lines += [f"typedef struct {{ {members} }} {record};"]
            lines += field_table(name, [self.field(x) for x in self.kept])
            layout = f'{{"tricot_{name}", sizeof({record}), {name}_fields, {len(self.kept)}, NULL}}'
        return [
            *lines,
            f"static tricot_status play_{name}(tricot_world *world, const void *arguments) {{",
            f"    const {record} *call = arguments;" if self.kept else "    (void)arguments;",
            f"    return tc_{name}(world{passed});",
            "}",
            f"static const RecordType {name}_type = "
            f"{{{number}, {layout}, play_{name}, {str(transient).lower()}}};",
        ]

    def entry_point(self) -> list[str]:
        passed = ", ".join(x.name for x in self.function.parameters)
        kept = ", ".join(x.name for x in self.kept)
        arguments = f"&({self.record}){{{kept}}}" if kept else "NULL"
        return [
            f"tricot_status tricot_{self.name}({self.parameters}) {{",
            f"    TRY(tc_{self.name}({passed}));",
            "    if (world->capture) {",
            f"        tc_capture_edit(world->capture, &{self.name}_type, {arguments});",
            "    }",
            "    return TRICOT_OK;",
            "}",
        ]


def header(name: str, include: str, lines: list[str]) -> str:
    guard = f"TRICOT_CORE_GENERATED_{name.upper()}_H"
    opening = [f"/* {notice(SOURCES)} */", f"#ifndef {guard}", f"#define {guard}", ""]
    return join([*opening, f"#include {include}", "", *lines, "", "#endif"])


def outputs(root: Path) -> dict[Path, str]:
    api = headers.read(root, "inspect.h")
    numbers, transient = read_table(root, api)
    rows = read_with_features(root, methods.TABLE)["rows"]
    edits = [Edit(api, name, rows.get(name, {})) for name in numbers]
    used = {x.type for edit in edits for x in edit.having(Role.OPTIONS)}
    source = [f"/* {notice(SOURCES)} */", '#include "core/generated/calls.h"', ""]
    source += ['#include "core/generated/edits.h"', '#include "core/world/world.h"']
    for name, declared in options.read(root, headers.read(root)).items():
        source += struct_layout(api, name, declared) if f"tricot_{name}" in used else []
    for edit in edits:
        source += edit.record_type(numbers[edit.name], edit.name in transient) + edit.entry_point()
    lookup = "const RecordType *tc_edit_record(uint32_t number)"
    source += ["", lookup + " {", "    switch (number) {"]
    source += [f"    case {number}: return &{name}_type;" for name, number in numbers.items()]
    source += ["    default: return NULL;", "    }", "}"]
    declarations = ["/* Each does what its tricot_ namesake does, but is not captured. */"]
    declarations += [f"tricot_status tc_{edit.name}({edit.parameters});" for edit in edits]
    folder = Path("core/generated")
    return {
        folder / "calls.c": join(source),
        folder / "calls.h": header(
            "calls", '"core/capture/records.h"', ["/* NULL if no edit has it. */", lookup + ";"]
        ),
        folder / "edits.h": header("edits", "<tricot/tricot.h>", declarations),
    }
