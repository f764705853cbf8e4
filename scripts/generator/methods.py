"""Decides which functions of tricot.h become generated methods, and what each parameter is for."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from .headers import Function, Header, Variable
from .text import DeclarationError, read_with_features

TABLE = "bindings/methods.toml"
SOURCES = f"the public headers, the options.toml files and {TABLE}"


class Role(Enum):
    VALUE = auto()  # a number, an enumerator or text
    VECTOR = auto()  # a fixed number of doubles, or NULL
    ARRAY = auto()
    COUNT = auto()  # of the arrays: a size_t counts their values, and a uint32_t their rows
    OPTIONS = auto()  # a struct that the library reads
    STRUCT = auto()  # one that it writes
    SIZE = auto()  # of that struct
    RESULT = auto()  # a number that it writes


@dataclass(frozen=True)
class Parameter:
    variable: Variable
    role: Role
    row: list[int]  # the shape of one row of an array
    optional: bool  # vectors are, and so is each options struct but the first
    declaration: str | None  # if the table has one


@dataclass(frozen=True)
class Method:
    function: str
    verb: str  # the function's name without its owner's
    parameters: list[Parameter]  # after the world and the owner's handle
    comment: str  # the header's, unless that is about several functions
    name: str | None  # if the table has one
    doc: str | None  # likewise

    def having(self, *roles: Role) -> list[Variable]:
        return [x.variable for x in self.parameters if x.role in roles]


def is_count(parameter: Variable) -> bool:
    return parameter.name.endswith(("count", "bytes")) and not parameter.pointers


def role(api: Header, function: Function, parameter: Variable) -> Role:
    """A count comes after its arrays, and a result after that."""
    place = function.parameters.index(parameter)
    before, after = function.parameters[:place], function.parameters[place + 1 :]
    if parameter.length:
        return Role.VECTOR
    if parameter.type.removeprefix("tricot_") in api.structs:
        return Role.OPTIONS if parameter.const else Role.STRUCT
    if parameter.pointers and parameter.type not in ("char", "tricot_world"):
        return Role.ARRAY if parameter.const or any(map(is_count, after)) else Role.RESULT
    if is_count(parameter) and any(role(api, function, x) is Role.ARRAY for x in before):
        return Role.COUNT
    return Role.SIZE if parameter.name == "size" else Role.VALUE


def check_plain(method: Method) -> None:
    if (
        len(method.having(Role.COUNT)) != bool(method.having(Role.ARRAY))
        or len(method.having(Role.SIZE)) != len(method.having(Role.STRUCT))
        or len(method.having(Role.STRUCT, Role.RESULT)) > 1
    ):
        cause = "a generated one has one count for its arrays, and at most one result"
        raise DeclarationError(f"tricot_{method.function} needs a hand-written method: {cause}")


def read(root: Path, api: Header, language: str, sources: str) -> dict[str, list[Method]]:
    """Gives each owner its functions that return a status, but for those that `sources` call."""
    table = read_with_features(root, TABLE)
    names, declarations, docs = (table[language][x] for x in ("names", "parameters", "docs"))
    for unknown in (table["rows"] | names | declarations | docs).keys() - api.functions.keys():
        raise DeclarationError(f"{TABLE}: there is no function tricot_{unknown}")
    text = "".join(path.read_text("utf-8") for path in root.glob(sources))
    by_hand = re.findall(r"""(?:["']|\btricot_)(\w+)""", text)
    methods: dict[str, list[Method]] = {owner: [] for owner in ("world", *api.handles)}
    for name, function in api.functions.items():
        owner = next((x for x in methods if name.startswith(f"{x}_")), None)
        if not owner or function.result.type != "tricot_status" or name in by_hand:
            continue
        listed: list[Parameter] = []
        for variable in function.parameters[1 if owner == "world" else 2 :]:
            use = role(api, function, variable)
            further = use is Role.OPTIONS and any(x.role is use for x in listed)
            row = table["rows"].get(name, {}).get(variable.name, [])
            declaration = declarations.get(name, {}).get(variable.name)
            listed += [Parameter(variable, use, row, further or use is Role.VECTOR, declaration)]
        comment = "" if function.result.comment.startswith("These ") else function.result.comment
        verb = name.removeprefix(f"{owner}_")
        methods[owner] += [Method(name, verb, listed, comment, names.get(name), docs.get(name))]
        check_plain(methods[owner][-1])
    return methods
