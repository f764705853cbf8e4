"""Generates the scene reader's tables of keys."""

import json
import math
from pathlib import Path

from . import scene
from .options import INFINITIES, SPECIALS
from .scene import Key
from .text import join, notice, number

HEADER = """#ifndef TRICOT_IO_SCENE_GENERATED_KEYS_H
#define TRICOT_IO_SCENE_GENERATED_KEYS_H

#include "io/scene/key.h"

/* An object has a table, tc_OBJECT_keys, and each of its own keys a pointer, KEY_object_key. */"""


def initialiser(key: Key) -> str:
    entry, bounds, default = key.entry, key.range, key.entry.get("default")
    parts = {"name": json.dumps(key.name), "type": f"KEY_{key.type.upper()}"}
    if "into" in entry:
        parts["stored"] = "true"
        parts["offset"] = f"offsetof({key.struct}, {entry['into']})" if entry["into"] else "0"
    if entry.get("required"):
        parts["alternative" if entry["required"] == "any" else "required"] = "true"
    if key.type in ("number", "uint32", "uint64", "vector"):
        parts |= {"least": number(bounds.low), "most": number(bounds.high)}
        parts |= {"above": "true"} if bounds.above else {}
        parts |= {"infinity": json.dumps(bounds.word)} if bounds.word else {}
        if word := entry.get("besides"):
            parts |= {"special": json.dumps(word), "special_value": f"TRICOT_{SPECIALS[word]}"}
        if default is not None and key.type != "vector" and "option" not in entry:
            parts["fallback"] = number(INFINITIES.get(default, default))
    elif key.type == "choice":
        parts["choices"] = f"(const char *const[]){{{json.dumps(entry['choices'])[1:-1]}, NULL}}"
    elif key.type == "object":
        parts["keys"] = f"tc_{entry['object']}_keys"
    if entry.get("wide") or key.type == "uint64":
        parts["wide"] = "true"
    if key.length:
        parts["shortest"] = str(int(key.length.low))
        parts["longest"] = "SIZE_MAX" if math.isinf(key.length.high) else str(int(key.length.high))
    return "    {" + ", ".join(f".{name} = {value}" for name, value in parts.items()) + "},"


def table(name: str, keys: list[Key]) -> list[str]:
    return ["", f"const Key tc_{name}_keys[] = {{", *map(initialiser, keys), "    {0}};"]


def outputs(root: Path) -> dict[Path, str]:
    opening = f"/* {notice(scene.SOURCES)} */"
    header, source = [opening, HEADER], [opening, '#include "io/scene/generated/keys.h"']
    for name, described in scene.read(root).items():
        source += table(name, described.keys)
        header += ["", f"extern const Key tc_{name}_keys[];"]
        header += [
            f"#define KEY_{name}_{key.name.strip('$')} (&tc_{name}_keys[{place}])"
            for place, key in enumerate(described.keys)
            if not key.inclusion
        ]
        for shape in described.shapes:
            lines = table(f"{shape}_{name}", described.keys_of(shape))
            source += ["", f"static {lines[1]}", *lines[2:]]
        if described.shapes:
            tables = ", ".join(f"tc_{shape}_{name}_keys" for shape in described.shapes)
            source += ["", f"const Key *const tc_{name}_keys_by_shape[] = {{{tables}}};"]
            header += [f"extern const Key *const tc_{name}_keys_by_shape[];"]
    folder = Path("io/scene/generated")
    return {folder / "keys.h": join([*header, "", "#endif"]), folder / "keys.c": join(source)}
