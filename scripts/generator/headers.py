"""Reads the public headers' constants, enumerations, structs and functions, with their comments."""

import math
import os.path
import re
from dataclasses import dataclass
from pathlib import Path

from .text import DeclarationError

COMMENT = r"/\*(?:(?!\*/).)*\*/"
# The comment on the lines directly above a declaration, and the one after it on its line.
ABOVE = rf"(?:^ *(?P<above>{COMMENT})\n)?^"
BESIDE = rf"(?: *(?P<beside>{COMMENT}))?"


@dataclass(frozen=True)
class Variable:
    """A struct's field, or a function's parameter."""

    name: str
    type: str  # without const and stars
    pointers: int  # the number of stars
    const: bool
    length: int  # of an array, all of its dimensions together; or 0
    comment: str

    @property
    def is_pointer(self) -> bool:
        return self.pointers > 0 or self.type.endswith("_function")

    @property
    def is_flag(self) -> bool:
        """A report's integer is a truth value if its comment starts with "1 if" or "1 for"."""
        return self.comment.startswith(("1 if ", "1 for "))


@dataclass(frozen=True)
class Struct:
    comment: str
    fields: list[Variable]


@dataclass(frozen=True)
class Enumerator:
    name: str  # without the prefix that the enumeration's members share
    value: int
    comment: str


@dataclass(frozen=True)
class Function:
    result: Variable
    parameters: list[Variable]


@dataclass(frozen=True)
class Header:
    """Names are without their tricot_ or TRICOT_."""

    limits: dict[str, int]
    handles: list[str]  # of the things in a world
    enums: dict[str, list[Enumerator]]
    structs: dict[str, Struct]
    functions: dict[str, Function]

    def enum_of(self, field: Variable) -> str | None:
        """An integer field holds an enumeration if its comment starts with "a tricot_NAME"."""
        named = re.match(r"a tricot_(\w+)", field.comment)
        return named[1] if named and named[1] in self.enums else None

    def named_type(self, variable: Variable) -> str | None:
        """The enumeration or struct that it holds or points to."""
        name = self.enum_of(variable) or variable.type.removeprefix("tricot_")
        return name if name in self.enums or name in self.structs else None

    def reports(self) -> dict[str, Struct]:
        """The structs that the library fills in: they start with a size, and have no defaults."""
        sized = {name: x for name, x in self.structs.items() if x.fields[0].name == "size"}
        return {name: x for name, x in sized.items() if f"{name}_default" not in self.functions}


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def class_name(name: str) -> str:
    """What both bindings call a type."""
    return "MathMode" if name == "math" else pascal(name)


def find(pattern: str, text: str) -> list[re.Match[str]]:
    return list(re.finditer(pattern, text, re.DOTALL | re.MULTILINE))


def prose(comment: str | None) -> str:
    return " ".join(re.sub(r"^/\*|\*/$|\n *\*(?!/)", " ", comment or "").split())


def variable(declaration: str, comment: str = "") -> Variable:
    parts = re.fullmatch(r"([\w\s*]+[\s*])(\w+)((?:\[\d+\])*)", declaration.strip())
    if not parts:
        raise DeclarationError(f"cannot read `{declaration.strip()}` in a public header")
    words = re.findall(r"\w+", parts[1])
    length = math.prod(map(int, re.findall(r"\d+", parts[3]) or ["0"]))
    base = [word for word in words if word != "const"][-1]
    return Variable(parts[2], base, parts[1].count("*"), "const" in words, length, comment)


def fields(body: str) -> list[Variable]:
    found = find(rf"(?:{COMMENT}\s*)*([^;/]+);{BESIDE}", body)
    return [variable(field[1], prose(field["beside"])) for field in found]


def enumerators(body: str) -> list[Enumerator]:
    found = find(rf"{COMMENT}|(\w+) = (\d+),?{BESIDE}", body)
    found = [member for member in found if member[1]]
    prefix = os.path.commonprefix([member[1] for member in found]).rfind("_") + 1
    return [Enumerator(x[1][prefix:], int(x[2]), prose(x["beside"])) for x in found]


def function(match: re.Match[str]) -> Function:
    listed = [] if match["parameters"] == "void" else match["parameters"].split(",")
    result = variable(match["result"] + "result", prose(match["above"]))
    return Function(result, [variable(parameter) for parameter in listed])


def read(root: Path, *others: str) -> Header:
    """Reads the parts of tricot.h, followed by any other headers."""
    folder = root / "include/tricot"
    parts = re.findall(r'^#include "(.+)"', (folder / "tricot.h").read_text("utf-8"), re.MULTILINE)
    text = "".join((folder / name).read_text("utf-8") for name in (*parts, *others))
    limits = {x[1]: int(x[2]) for x in find(r"^#define TRICOT_((?:MAX|AUTO)_\w+) +(\d+)", text)}
    for limit, value in limits.items():
        text = text.replace(f"[TRICOT_{limit}]", f"[{value}]")
    braced = r"tricot_(?P<name>\w+) \{(?P<body>.*?)^\}"
    call = r"TRICOT_API (?P<result>[\w *]+?[\s*])tricot_(?P<name>\w+)\((?P<parameters>.*?)\);"
    return Header(
        limits=limits,
        handles=[x[1] for x in find(r"^typedef uint32_t tricot_(\w+);", text)],
        enums={x["name"]: enumerators(x["body"]) for x in find(f"^typedef enum {braced}", text)},
        structs={
            x["name"]: Struct(prose(x["above"]), fields(x["body"]))
            for x in find(f"{ABOVE}typedef struct {braced}", text)
        },
        functions={x["name"]: function(x) for x in find(ABOVE + call, text)},
    )
