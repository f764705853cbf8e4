"""Reads the binary interface from the public headers, with the C compiler's sizes and offsets."""

import functools
import json
import re
import tempfile
from pathlib import Path

from packaged import run

from conftest import ROOT, header_text

CURRENT = ROOT / "include"
RELEASES = sorted((Path(__file__).parent / "frozen").iterdir())

SCALARS = {"void": "v", "double": "d", "size_t": "N", "uint64_t": "Q", "uint32_t": "I"}
HANDLES = re.findall(r"typedef uint32_t (\w+);", header_text(CURRENT / "tricot/tricot.h"))
SCALARS |= dict.fromkeys(HANDLES, "I")
CODES = """int: "e", unsigned: "I", unsigned long: "Q", double: "d", default: "p" """


def source(include, names):
    paths = [include / "tricot" / name for name in names] or sorted(include.glob("tricot/*.h"))
    text = "".join(map(header_text, paths))
    return paths, re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def type_code(declaration):
    """s is a string, p another pointer, e an enumeration, and the rest are in SCALARS."""
    declaration = declaration.strip()
    if re.match(r"const char \*(?!const)", declaration):
        return "s"
    if re.search(r"[*[]|_function ", declaration):
        return "p"
    return SCALARS.get(declaration.split()[0], "e")


def functions(include=CURRENT, *names):
    """Maps each function to its signature."""
    pattern = r"^TRICOT_API ([\w ]+?[ *])\s*(tricot_\w+)\((.*?)\);"
    text = source(include, names)[1]
    found = {
        name: type_code(result) + ":" + "".join(map(type_code, listed.split(","))).strip("v")
        for result, name, listed in re.findall(pattern, text, re.DOTALL | re.MULTILINE)
    }
    assert len(found) == len(re.findall("^TRICOT_API", text, re.MULTILINE))
    return found


def left_out(*wrapped):
    """The headers whose functions a binding of `wrapped` lacks."""
    names = {path.name for path in CURRENT.glob("tricot/*.h")} - set(wrapped)
    return {name for name in names if functions(CURRENT, name)}


def evaluate(include, paths, statements):
    lines = [f'#include "{path}"' for path in paths]
    lines += ["#include <stdio.h>", "int main(void) {", *statements, "}"]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "measure"
        run("cc", f"-I{include}", "-xc", "-", "-o", program, input="\n".join(lines))
        return [line.split() for line in run(program).splitlines()]


@functools.cache
def structs(include=CURRENT, *names):
    """Maps each struct to its size and to its fields' [name, offset, bytes, type code]."""
    paths, text = source(include, names)
    statements = []
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.DOTALL):
        for field in re.findall(r"(\w+)(?:\[\w+\])*;", body):
            member = f"(({name} *)0)->{field}"
            statements.append(
                f'printf("{name} {field} %zu %zu %zu %s\\n", sizeof({name}), '
                f"offsetof({name}, {field}), sizeof {member}, _Generic({member}, {CODES}));"
            )
    found = {}
    for name, field, size, offset, length, code in evaluate(include, paths, statements):
        entry = found.setdefault(name, {"size": int(size), "fields": []})
        entry["fields"].append([field, int(offset), int(length), code])
    return found


def enumerations(include=CURRENT, *names):
    """Maps each enumeration to its members' values."""
    pattern = r"typedef enum (\w+) \{(.*?)\}"
    return {
        name: {member: int(value) for member, value in re.findall(r"(\w+) = (\d+)", body)}
        for name, body in re.findall(pattern, source(include, names)[1], re.DOTALL)
    }


def vertex_contract():
    statement = 'printf("%u", TRICOT_VERTEX_CONTRACT);'
    return json.loads(evaluate(CURRENT, [CURRENT / "tricot/d3d11.h"], [statement])[0][0])


def version():
    text = source(CURRENT, ["tricot.h"])[1]
    return ".".join(re.findall(r"#define TRICOT_VERSION_\w+ (\d+)", text))


def class_name(c_name):
    """What both bindings call a type."""
    return "MathMode" if c_name == "tricot_math" else c_name[7:].title().replace("_", "")


def plain(name):
    """A name without what sets one language's spelling apart from another's."""
    return name.replace("_", "").lower()
