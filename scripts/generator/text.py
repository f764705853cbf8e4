"""What every module shares: reading a declaration file, and wording generated text."""

import math
import tomllib
from pathlib import Path
from typing import Any


class DeclarationError(Exception):
    """A fault in a header or a .toml file. Its text names the place."""


def read_toml(root: Path, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise DeclarationError(f"{path.relative_to(root)}: {error}") from None


def merge(place: Path, table: dict[str, Any], addition: dict[str, Any]) -> None:
    for key, value in addition.items():
        if key not in table:
            table[key] = value
        elif isinstance(value, dict):
            merge(place, table[key], value)
        elif isinstance(value, list):
            table[key] += value
        else:
            raise DeclarationError(f"{place}: {key} is declared in another file too")


def read_with_features(root: Path, name: str) -> dict[str, Any]:
    """A table, with what the features add to it in files of the same name."""
    table = read_toml(root, root / name)
    for path in sorted(root.glob(f"core/features/*/{Path(name).name}")):
        merge(path.relative_to(root), table, read_toml(root, path))
    return table


def check_keys(place: str, entry: Any, known: set[str]) -> None:
    if not isinstance(entry, dict):
        raise DeclarationError(f"{place} must be a table")
    for key in sorted(entry.keys() - known):
        raise DeclarationError(f"{place}: unknown key {key}; use {', '.join(sorted(known))}")


def notice(sources: str) -> str:
    """The opening line of a generated file."""
    return f"Made by scripts/generate from {sources}. Do not edit."


def number(value: float, infinity: str = "INFINITY") -> str:
    """The shortest literal that C, C# and Python all read back exactly."""
    if math.isinf(value):
        return infinity if value > 0 else f"-{infinity}"
    plain = repr(float(value)).removesuffix(".0")
    short = f"{value:.0e}"
    text = short if float(short) == value != 0 and not 1e-3 <= abs(value) < 1e4 else plain
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")


def join(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"
