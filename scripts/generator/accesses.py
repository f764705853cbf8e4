"""Checks that each pass declares the buffers that its kernel can reach.

A GPU binds only the declared ones, so any other would read as garbage there, and only there.
"""

import re
from functools import cache
from pathlib import Path

from .features import Pass
from .text import DeclarationError

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
INCLUDE = re.compile(r'#include "(core/.*)"')
FUNCTION = re.compile(r"^FUNCTION \w+ (\w+)(\(.*?^})", re.DOTALL | re.MULTILINE)
MACRO = re.compile(r"^#define (\w+)(\((?:.*\\\n)*.*)", re.MULTILINE)
CALL = re.compile(r"(\w+)\(")
# The buffer is the first argument, or the second after a mask.
ACCESS = re.compile(
    r"\b(?:\w+_where\([^,]*,|(?:fetch|load|gather|store|scatter|ATOMIC|recall|keep)\w*\()\s*(\w+),"
)


@cache
def definitions(path: Path, root: Path) -> dict[str, str]:
    """The functions and macros of a header and of those that it includes, by name."""
    text = COMMENT.sub("", path.read_text("utf-8")) if path.exists() else ""
    found: dict[str, str] = {}
    for name in INCLUDE.findall(text):
        found |= definitions(root / name, root)
    return found | dict(FUNCTION.findall(text) + MACRO.findall(text))


def accessed(kernel: str, bodies: dict[str, str]) -> set[str]:
    names: set[str] = set()
    unread, waiting = dict(bodies), [kernel]
    while waiting:
        body = unread.pop(waiting.pop(), "")
        names.update(ACCESS.findall(body))
        waiting += CALL.findall(body)
    return names


def check(root: Path, passes: list[Pass], buffers: set[str]) -> None:
    for each in passes:
        used = accessed(f"{each.name}_kernel", definitions(root / each.kernel, root)) & buffers
        missing = sorted(used - {*each.reads, *each.writes})
        if missing:
            raise DeclarationError(
                f"{each.feature}: pass {each.name} uses {' and '.join(missing)}, "
                "which its reads and writes do not list"
            )
