"""Reads io/scene/keys.toml, and gives each of a scene's objects its keys, options included."""

import math
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from . import headers, options
from .options import Option, Range
from .text import DeclarationError, check_keys, read_toml

SOURCES = "io/scene/keys.toml and the options.toml files"
ENTRY_KEYS = {"option", "type", "choices", "object", "include", "range", "default", "absent", "doc"}
ENTRY_KEYS |= {"required", "into", "width", "list", "lone", "or", "shapes", "schema", "painted"}
ONE_OR_MORE = {"list": "[0, inf]", "lone": True}
PAINTED = ONE_OR_MORE | {"or": ONE_OR_MORE | {"object": "paint"}}
TYPES = {("double", 0): "number", ("double", 3): "vector", ("double", 4): "rotation"}
TYPES |= {("uint32_t", 0): "uint32", ("uint64_t", 0): "uint64"}
LARGEST, STIFFEST = 1e9, 1e30
# Larger whole numbers do not survive being read as doubles.
HIGHEST = {"uint32": 2**32 - 1, "uint64": 2**53 - 1}
# What a header's comment says of a range, which the manual has in a column of its own.
RANGE_PROSE = r"(^|,) ?(from \d|above 0|up to \d+|\d+ to [\d,]*\d|\(0, [\d.]+\]|a tricot_\w+)"


@dataclass(frozen=True)
class Key:
    name: str
    type: str  # as keys.toml has it, or "choice" or "object"
    range: Range  # of a number, or of each number of a vector
    length: Range | None  # of a list
    entry: dict[str, Any]  # as declared, with what its option supplies
    other: "Key | None"  # the other form that it may take
    struct: str  # the C type that holds its `into`
    inclusion: dict[str, Any] | None = None  # the entry that included it from another object

    @property
    def words(self) -> list[str]:
        """Those that may stand in place of a number."""
        return [word for word in (self.range.word, self.entry.get("besides")) if word]


@dataclass(frozen=True)
class SceneObject:
    keys: list[Key]
    schema: dict[str, Any]
    shapes: list[str]  # for a collider, which has other keys for each

    def keys_of(self, shape: str) -> list[Key]:
        return [key for key in self.keys if shape in key.entry.get("shapes", [shape])]


def meaning(comment: str) -> str:
    """Rewords a field's comment in tricot.h for the manual."""
    text, _, default = comment.partition("default ")
    text = re.sub(r"^1 (?=[a-z])", "", re.sub(RANGE_PROSE, "", text)).strip("; ")
    if re.match(r"(?!kg|rad\b)[a-z]{2}|a ", text):
        text = text[0].upper() + text[1:]
    zero = re.fullmatch(r"0, ([a-z]+)", default)
    return text.replace("^2", "²").replace("^3", "³") + (f"; 0 means {zero[1]}" if zero else "")


def supplied(place: str, option: Option, at: str) -> dict[str, Any]:
    """The entry that an option stands for."""
    field = option.field
    if (field.type, field.length) not in TYPES:
        raise DeclarationError(
            f"{place}: a scene cannot hold {field.name}, a {field.type}: make it a double or a "
            "uint32_t, or give it scene = false"
        )
    entry = {"doc": meaning(field.comment), "into": at + field.name, "default": option.default}
    entry |= {
        x: option.entry[x] for x in ("doc", "range", "besides", "shapes") if x in option.entry
    }
    entry |= {"type": TYPES[field.type, field.length], "wide": field.type == "uint64_t"}
    if option.choices:
        return entry | {"type": "choice", "choices": option.choices}
    return entry | {"type": "boolean"} if isinstance(option.default, bool) else entry


class Reader:
    def __init__(self, root: Path) -> None:
        header = headers.read(root)
        self.limits = header.limits
        self.declared = read_toml(root, root / "io/scene/keys.toml")
        self.options = {
            f"{struct}.{option.field.name}": option
            for struct, listed in options.read(root, header).items()
            for option in listed
        }

    def unnamed(self, struct: str) -> dict[str, dict[str, Any]]:
        """The entries that "*" stands for."""
        entries = [entry for table in self.declared.values() for entry in table["keys"].values()]
        named = {entry.get("option") for entry in entries if isinstance(entry, dict)}
        return {
            option.field.name: {"option": name}
            for name, option in self.options.items()
            if name.startswith(f"{struct}.") and name not in named
            if option.entry.get("scene", not option.field.is_pointer)
        }

    def key(self, owner: str, name: str, entry: dict[str, Any]) -> Key:
        place, table = f"io/scene/keys.toml: {owner}.{name}", self.declared[owner]
        check_keys(place, entry, ENTRY_KEYS)
        for link, known in (("option", self.options), ("object", self.declared)):
            if link in entry and entry[link] not in known:
                raise DeclarationError(f"{place}: there is no {link} {entry[link]}")
        if entry.get("painted"):
            entry = PAINTED | entry
        if "option" in entry:
            entry = supplied(place, self.options[entry["option"]], table.get("at", "")) | entry
        if "absent" in entry or entry.get("required"):
            entry = {word: value for word, value in entry.items() if word != "default"}
        implied = "object" if "object" in entry else "choice" if "choices" in entry else "number"
        kind = entry.get("type", implied)
        bounds = options.read_range(place, entry.get("range", "[-inf, inf]"), self.limits)
        highest = HIGHEST.get(kind, STIFFEST if bounds.word == "rigid" else LARGEST)
        low = max(bounds.low, 0 if kind in HIGHEST else -LARGEST)
        bounds = replace(bounds, low=low, high=highest if math.isinf(bounds.high) else bounds.high)
        length = options.read_range(place, entry["list"], self.limits) if "list" in entry else None
        other = self.key(owner, name, entry["or"]) if "or" in entry else None
        return Key(name, kind, bounds, length, entry, other, table.get("struct", ""))

    def keys(self, owner: str) -> list[Key]:
        found: list[Key] = []
        for name, entry in self.declared[owner]["keys"].items():
            if name == "*":
                found += [self.key(owner, *pair) for pair in self.unnamed(entry).items()]
            elif entry.get("include"):
                found += [replace(key, inclusion=entry) for key in self.keys(name)]
            else:
                found += [self.key(owner, name, entry)]
        return found


def read(root: Path) -> dict[str, SceneObject]:
    reader = Reader(root)
    objects = {}
    for name, table in reader.declared.items():
        place = f"io/scene/keys.toml: {name}"
        check_keys(place, table, {"keys", "struct", "at", "shapes", "schema"})
        keys = reader.keys(name)
        names = [key.name for key in keys]
        for twice in (x for x in names if names.count(x) > 1):
            raise DeclarationError(f"{place} would have two keys called {twice}")
        shapes = keys[0].entry["choices"] if table.get("shapes") else []
        objects[name] = SceneObject(keys, table.get("schema", {}), shapes)
    return objects
