"""Generates the Python package's declarations, plain methods and list of names."""

import ast
from dataclasses import replace
from pathlib import Path

from . import headers, methods, options
from .headers import Header, Struct, Variable, class_name
from .methods import Method, Parameter, Role
from .options import Option
from .text import DeclarationError, join, notice, number

PACKAGE = Path("bindings/python/tricot")
# The headers that each library adds to tricot.h.
LIBRARIES: dict[str, list[str]] = {
    "tricot": [],
    "tricot-io": ["io.h", "gltf.h"],
    "tricot-implicit": ["implicit.h"],
}
SCALARS = {"double": "float", "float": "float", "char": "str"}
DTYPES = {"double": "float64", "float": "float32", "uint32_t": "uint32"}
IMPORTS = """import ctypes
from abc import abstractmethod
from dataclasses import dataclass, field
from math import inf
from typing import Any

from numpy import float32, float64, uint32
from numpy.typing import ArrayLike

from .. import _layout, _values
from .._layout import Rows, Vector
from .enums import *"""
METHODS_BASE = """from ..options import *
from .reports import *


class _Methods:
    @abstractmethod
    def _call(self, name: str, *arguments: Any) -> bool: ..."""


def c_type(api: Header, variable: Variable, parameter: bool = False) -> str:
    name = variable.type.removeprefix("tricot_")
    if variable.type == "char" and variable.pointers == 1:
        return "c_char_p"
    if variable.is_pointer or (parameter and variable.length):
        return "c_void_p"
    if name in api.structs:
        scalar = class_name(name)
    elif variable.type.startswith("tricot_"):
        scalar = "c_int" if name in api.enums else "c_uint32"
    else:
        scalar = {"void": "None", "size_t": "c_size_t"}.get(name, "c_" + name.removesuffix("_t"))
    return f"{scalar} * {variable.length}" if variable.length else scalar


def python_type(api: Header, field: Variable, flag: bool = False) -> str:
    scalar = SCALARS.get(field.type, "int")
    if field.length and field.type != "char":
        return "Vector" if scalar == "float" else f"tuple[{', '.join([scalar] * field.length)}]"
    named = api.named_type(field)
    return "bool" if flag else class_name(named) if named else scalar


def documented(line: str, comment: str, indent: str = "    ") -> list[str]:
    text = comment.replace('"', "'")
    return [line, f'{indent}"""{text}"""'] if comment else [line]


def enums(api: Header) -> list[str]:
    lines = ["from enum import IntEnum", "from math import inf", "", "RIGID = UNLIMITED = inf"]
    lines += [f"ISOTROPIC = {options.WORD_VALUES['isotropic']}.0"]
    lines += [f"{name} = {value}" for name, value in api.limits.items()]
    for name, members in api.enums.items():
        lines += ["", "", f"class {class_name(name)}(IntEnum):"]
        for member in members:
            lines += documented(f"    {member.name} = {member.value}", member.comment)
    return lines


def native(api: Header, libraries: dict[str, Header]) -> list[str]:
    lines = ["from ctypes import *", "from typing import Any"]
    for name, struct in api.structs.items():
        lines += ["", "", f"class {class_name(name)}(Structure):", "    _fields_ = ("]
        lines += [f'        ("{x.name}", {c_type(api, x)}),' for x in struct.fields] + ["    )"]
    lines += ["", "", "# Each function's library, result and parameters."]
    lines += ["FUNCTIONS: dict[str, tuple[str, Any, list[Any]]] = {"]
    for name, function in api.functions.items():
        library = next(home for home in libraries if name in libraries[home].functions)
        listed = ", ".join(c_type(api, x, parameter=True) for x in function.parameters)
        lines += [f'    "{name}": ("{library}", {c_type(api, function.result)}, [{listed}]),']
    return [*lines, "}"]


def report(api: Header, name: str, struct: Struct) -> list[str]:
    lines = ["", "", "@dataclass(frozen=True)"]
    lines += documented(f"class {class_name(name)}:", struct.comment)
    for field in (field for field in struct.fields if field.name != "size"):
        hint = python_type(api, field, field.is_flag)
        lines += documented(f"    {field.name}: {hint}", field.comment)
    return lines


def array_field(option: Option, counted: set[str]) -> str:
    """An array that shares its count with an earlier one may be None, and another may be empty."""
    entry, field = option.entry, option.field
    rows = f'Rows("{field.name}", "{entry["count"]}", {DTYPES[field.type]}, {tuple(entry["row"])})'
    hint, default = "ArrayLike", "" if entry.get("required") else "default=(), "
    if default and entry["count"] in counted:
        hint, default = "ArrayLike | None", "default=None, "
    counted.add(entry["count"])
    return (
        f'{field.name.removesuffix("_f64")}: {hint} = field({default}metadata={{"rows": {rows}}})'
    )


def scalar_field(api: Header, option: Option) -> str:
    field, default = option.field, option.default
    hint = python_type(api, field, isinstance(default, bool))
    if option.entry.get("required"):
        return f"{field.name}: {hint}"
    if hint == "str":
        hint, literal = "str" if default else "str | None", repr(default)
    elif option.choices:
        literal = f"{hint}.{default.upper().replace('-', '_')}"
    elif isinstance(default, list):
        literal = "(" + ", ".join(map(number, default)) + ")"
    elif hint == "float":
        literal = default.upper() if default in options.WORDS else number(option.value, "inf")
    else:
        literal = str(default if default is not None else 0)
    return f"{field.name}: {hint} = {literal}"


def option_class(api: Header, name: str, declared: list[Option]) -> list[str]:
    lines = ["", "", "@dataclass(kw_only=True, slots=True)"]
    lines += documented(f"class {class_name(name)}:", api.structs[name].comment)
    counted: set[str] = set()
    for option in sorted(options.bound(declared), key=lambda x: not x.entry.get("required")):
        line = array_field(option, counted) if "row" in option.entry else scalar_field(api, option)
        shape = f"; shaped {(-1, *option.entry['row'])}" if "row" in option.entry else ""
        lines += documented(f"    {line}", option.field.comment + shape.replace("-1", "n"))
    return lines


def declaration(api: Header, parameter: Parameter) -> str:
    is_array = parameter.role in (Role.ARRAY, Role.VECTOR)
    hint = "ArrayLike" if is_array else python_type(api, parameter.variable)
    default = " | None = None" if parameter.optional else ""
    return parameter.declaration or f"{parameter.variable.name}: {hint}{default}"


def argument(api: Header, method: Method, parameter: Parameter) -> str:
    variable, name = parameter.variable, parameter.variable.name
    if parameter.role is Role.VECTOR:
        return f'_values.vector("{name}", {name}, {variable.length})'
    if parameter.role is Role.OPTIONS:
        return f"_layout.pack({python_type(api, variable)}, {name})"
    if parameter.role is Role.COUNT:
        first = method.having(Role.ARRAY)[0].name
        return f"{first}.size" if variable.type == "size_t" else f"len({first})"
    return name


def array_checks(method: Method) -> list[str]:
    """Each array must have as many rows as the first."""
    lines, length = [], "-1"
    for array in (x for x in method.parameters if x.role is Role.ARRAY):
        name, kind = array.variable.name, array.variable.type
        if not array.variable.const or kind not in DTYPES:
            raise DeclarationError(f"tricot_{method.function} needs a hand-written Python method")
        shape = ", ".join([length, *map(str, array.row)])
        lines += [f'{name} = _values.array("{name}", {name}, {DTYPES[kind]}, {shape})']
        length = f"len({name})"
    return lines


def method_definition(api: Header, method: Method) -> list[str]:
    inputs = [x for x in method.parameters if x.role not in (Role.STRUCT, Role.SIZE, Role.RESULT)]
    listed = ", ".join(["self", *(declaration(api, x) for x in inputs if x.role != Role.COUNT)])
    arguments = ", ".join([f'"{method.function}"', *(argument(api, method, x) for x in inputs)])
    hint, call = "None", f"self._call({arguments})"
    for struct in method.having(Role.STRUCT):
        hint = python_type(api, struct)
        call = f"return _layout.fetch({hint}, self._call, {arguments})"
    for result in method.having(Role.RESULT):
        hint, kind = python_type(api, result), c_type(api, replace(result, pointers=0))
        call = f"return {hint}(_layout.fetch_number(ctypes.{kind}, self._call, {arguments}))"
    opening = f"    def {method.name or method.verb}({listed}) -> {hint}:"
    body = [f"        {line}" for line in (*array_checks(method), call)]
    return ["", *documented(opening, method.doc or method.comment, "        "), *body]


def method_classes(root: Path, api: Header) -> list[str]:
    """The base classes of World, Cloth and so on."""
    lines = [IMPORTS, METHODS_BASE]
    for owner, owned in methods.read(root, api, "python", f"{PACKAGE}/*.py").items():
        lines += ["", "", f"class {class_name(owner)}Methods(_Methods):"]
        lines += [line for method in owned for line in method_definition(api, method)]
    return lines


def hand_written(root: Path) -> dict[str, str]:
    """Maps each public class and function that is written by hand to its module."""
    return {
        node.name: path.stem
        for path in sorted((root / PACKAGE).glob("[a-z]*.py"))
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name[0] != "_"
    }


def exports(homes: dict[str, str]) -> list[str]:
    lines = ['"""Tricot, a cloth solver with the same bits on the CPU and on GPUs."""']
    lines += ["", "# ruff: noqa", "# fmt: off"]
    for module in dict.fromkeys(homes.values()):
        lines += [f"from .{module} import {', '.join(x for x in homes if homes[x] == module)}"]
    return [*lines, "", f"__all__ = {sorted(homes)}"]


def outputs(root: Path) -> dict[Path, str]:
    libraries = {library: headers.read(root, *names) for library, names in LIBRARIES.items()}
    api = headers.read(root, *(name for names in LIBRARIES.values() for name in names))
    declared = options.read(root, libraries["tricot"])
    reports = libraries["tricot-implicit"].reports()  # which include the solver's
    enum_names = ["RIGID", "UNLIMITED", "ISOTROPIC", *api.limits, *map(class_name, api.enums)]
    homes = dict.fromkeys(enum_names, "enums") | dict.fromkeys(map(class_name, reports), "reports")
    # options.py gives some of the classes methods, and takes the others as they are.
    wrappers = hand_written(root)
    plain = [name for name in map(class_name, declared) if name not in wrappers]
    files: dict[str, list[str]] = {
        "__init__.py": exports(homes | dict.fromkeys(plain, "options") | wrappers),
        "generated/__init__.py": [],
        "generated/enums.py": enums(api),
        "generated/methods.py": method_classes(root, api),
        "generated/native.py": native(api, libraries),
        "generated/options.py": [IMPORTS, "", f"__all__ = {[*plain, 'Vector']}"]
        + [line for name in declared for line in option_class(api, name, declared[name])],
        "generated/reports.py": [IMPORTS]
        + [line for name in reports for line in report(api, name, reports[name])],
    }
    opening = f"# {notice(methods.SOURCES)}"
    return {PACKAGE / name: join([opening, *lines]) for name, lines in files.items()}
