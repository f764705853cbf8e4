"""Joins the fields of tricot.h's options structs with their entries in the options.toml files."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .headers import Header, Variable
from .text import DeclarationError, check_keys, read_toml

SOURCES = "tricot.h and the options.toml files"
ENTRY_KEYS = {"default", "range", "besides", "direction", "shapes", "doc", "scene"}
ENTRY_KEYS |= {"binding", "required", "count", "row"}
WORDS = ("rigid", "unlimited", "isotropic")
INFINITIES = {"rigid": math.inf, "unlimited": math.inf, "inf": math.inf, "-inf": -math.inf}
# A word for a value outside an option's range, and its constant in tricot.h.
SPECIALS = {"auto": "AUTO_SUBSTEPS", "isotropic": "ISOTROPIC"}
WORD_VALUES = INFINITIES | {"isotropic": -1}


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    above: bool = False  # `low` itself is outside
    word: str | None = None  # "rigid" or "unlimited", if that is the upper end


@dataclass(frozen=True)
class Option:
    field: Variable
    entry: dict[str, Any]  # as declared
    default: Any  # a bool, a number, a word, a list of numbers, or None for a null pointer
    range: Range | None
    choices: list[str]  # an enumeration's members as words, such as "gauss-seidel"

    @property
    def value(self) -> Any:
        """The default as C holds it."""
        if self.choices:
            return self.choices.index(self.default)
        is_word = isinstance(self.default, str) and not self.field.pointers
        return WORD_VALUES[self.default] if is_word else self.default


def read_range(place: str, text: Any, limits: dict[str, int]) -> Range:
    """Reads an interval such as "(0, rigid]". An end may use a limit, as in "3 * MAX_BONES - 1"."""

    def end(term: str) -> float:
        parts = re.fullmatch(r"(?:(\d+) \* )?(MAX_\w+)(?: - (\d+))?", term)
        if parts:
            return int(parts[1] or 1) * limits[parts[2]] - int(parts[3] or 0)
        return INFINITIES[term] if term in INFINITIES else float(term)

    try:
        ((bracket, low, high),) = re.findall(r"^([\[(])(.+), *(.+)\]$", str(text))
        word = high if high in WORDS else None
        return Range(end(low), end(high), bracket == "(", word)
    except (ValueError, KeyError):
        raise DeclarationError(
            f'{place}: {text} is no range like "[0, 1]" or "(0, rigid]"'
        ) from None


def without_counts(declared: list[Option]) -> list[Option]:
    """A binding works out the arrays' counts for itself."""
    counts = {option.entry.get("count") for option in declared}
    return [option for option in declared if option.field.name not in counts]


def bound(declared: list[Option]) -> list[Option]:
    """The options that a binding shows."""
    return [option for option in without_counts(declared) if option.entry.get("binding", True)]


def check_default(place: str, option: Option) -> None:
    """The default must suit the field, and be the one that the header's comment promises."""
    try:
        values = [float(x) for x in (option.value if option.field.length else [option.value])]
    except (ValueError, KeyError, TypeError):
        values = []
    if len(values) != (option.field.length or 1):
        raise DeclarationError(f"{place}: the default {option.default!r} does not suit its type")
    bounds = option.range
    # A count starts at 0 with its array, and the caller must set both.
    ranged = any(values) and option.default != option.entry.get("besides")
    if bounds and ranged and not all(bounds.low <= x <= bounds.high for x in values):
        raise DeclarationError(f"{place}: the default {option.default} is outside its range")
    promise = option.field.comment.partition("default ")[2]
    terms = promise.replace("TRICOT_", "").lower().replace("infinity", "inf").split(", ")
    said = [float(WORD_VALUES.get(x, x)) for x in terms if x in WORD_VALUES or re.match(r"-?\d", x)]
    words_differ = option.choices and promise and terms[0] != option.default
    if words_differ or (said and said != values and set(values) != {*said}):
        raise DeclarationError(f"{place}: the default is {option.default}; tricot.h says {promise}")


def make_option(place: str, header: Header, field: Variable, entry: dict[str, Any]) -> Option:
    check_keys(place, entry, ENTRY_KEYS)
    if field.is_pointer:
        return Option(field, entry, entry.get("default"), None, [])
    members = header.enums.get(header.enum_of(field) or "", [])
    choices = [member.name.lower().replace("_", "-") for member in members]
    default = entry.get("default", choices[0] if choices else [0] * field.length or 0)
    if "range" in entry:
        bounds = read_range(place, entry["range"], header.limits)
    elif choices or isinstance(default, bool):
        bounds = Range(0, len(choices) - 1 if choices else 1)
    elif field.type == "double" and not field.length:
        raise DeclarationError(f"{place}: a real number needs a range")
    else:
        bounds = None
    option = Option(field, entry, default, bounds, choices)
    check_default(place, option)
    return option


def read_entries(root: Path) -> dict[str, tuple[str, Any]]:
    """Maps each "struct.field" to its place, for messages, and its entry."""
    entries: dict[str, tuple[str, Any]] = {}
    for path in [
        root / "core/api/options.toml",
        *sorted(root.glob("core/features/*/options.toml")),
    ]:
        for struct, table in read_toml(root, path).items():
            for field, entry in table.items():
                name = f"{struct}.{field}"
                place = f"{path.relative_to(root)}: {name}"
                if name in entries:
                    raise DeclarationError(f"{place} is declared before, in {entries[name][0]}")
                entries[name] = place, entry
    return entries


def read(root: Path, header: Header) -> dict[str, list[Option]]:
    """Gives each struct that has a _default function its options, in the header's order."""
    entries = read_entries(root)
    structs: dict[str, list[Option]] = {}
    for name in (name for name in header.structs if f"{name}_default" in header.functions):
        structs[name] = []
        for field in header.structs[name].fields[1:]:
            if f"{name}.{field.name}" not in entries and not field.is_pointer:
                raise DeclarationError(f"no options.toml declares {name}.{field.name}")
            place, entry = entries.pop(f"{name}.{field.name}", ("", {}))
            structs[name].append(make_option(place, header, field, entry))
    for place, _ in entries.values():
        raise DeclarationError(f"{place} is no field of an options struct in tricot.h")
    return structs
