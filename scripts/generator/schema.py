"""Generates the JSON Schema of a scene."""

import json
import math
import re
from pathlib import Path
from typing import Any

from . import scene
from .scene import Key, SceneObject
from .text import notice

Schema = dict[str, Any]
WIDTHS = {"vector": 3, "rotation": 4}


def plain(value: float) -> float:
    return int(value) if value == int(value) and abs(value) < 2**53 else value


def list_of(items: Schema, shortest: float, longest: float) -> Schema:
    ends = {"minItems": shortest, "maxItems": longest}
    return {"type": "array", "items": items} | {
        x: int(n) for x, n in ends.items() if 0 < n < math.inf
    }


def value_schema(key: Key) -> Schema:
    """Of one value, whether or not the key holds a list of them."""
    if key.type == "object":
        return {"$ref": f"#/$defs/{key.entry['object']}"}
    if key.type == "choice":
        return {"enum": key.entry["choices"]}
    if key.type in ("text", "boolean"):
        return {"type": "string" if key.type == "text" else "boolean"}
    bounds = key.range
    found: Schema = {"type": "integer" if key.type in scene.HIGHEST else "number"}
    found["exclusiveMinimum" if bounds.above else "minimum"] = plain(bounds.low)
    found["maximum"] = plain(bounds.high)
    if key.words:
        found = {"anyOf": [found, *({"const": word} for word in key.words)]}
    width = key.entry.get("width", WIDTHS.get(key.type))
    return list_of(found, width, width) if width else found


def forms_of(key: Key) -> list[Schema]:
    value = value_schema(key) | key.entry.get("schema", {})
    alone = key.entry.get("lone") or not key.length
    forms: list[Schema] = value.get("anyOf", [value]) if alone else []
    forms = forms + ([list_of(value, key.length.low, key.length.high)] if key.length else [])
    return forms + (forms_of(key.other) if key.other else [])


def key_schema(key: Key) -> Schema:
    forms = forms_of(key)
    sentences = [key.entry.get("doc", "").rstrip(".")]
    sentences += [f"By default: {key.entry['absent']}"] if "absent" in key.entry else []
    text = re.sub(r"\[([^\]]*)\]\(.*?\)", r"\1", " ".join(f"{x}." for x in sentences if x))
    found: Schema = {"description": text} if text else {}
    found |= forms[0] if len(forms) == 1 else {"anyOf": forms}
    return found | ({"default": key.entry["default"]} if "default" in key.entry else {})


def keys_schema(keys: list[Key]) -> Schema:
    found: Schema = {"type": "object", "additionalProperties": False}
    if required := [key.name for key in keys if key.entry.get("required") is True]:
        found["required"] = required
    if one := [{"required": [key.name]} for key in keys if key.entry.get("required") == "any"]:
        found["anyOf"] = one
    return found | {"properties": {key.name: key_schema(key) for key in keys}}


def object_schema(described: SceneObject) -> Schema:
    variants = {shape: keys_schema(described.keys_of(shape)) for shape in described.shapes}
    for shape, variant in variants.items():
        variant["properties"]["shape"] = {"const": shape}
    whole = {"oneOf": list(variants.values())} if variants else keys_schema(described.keys)
    return whole | described.schema


def outputs(root: Path) -> dict[Path, str]:
    objects = scene.read(root)
    forms = [form for x in objects.values() for key in x.keys for form in (key, key.other) if form]
    used = {form.entry.get("object") for form in forms}
    schema = {
        "$comment": notice(scene.SOURCES),
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Tricot scene, version 1",
        **object_schema(objects["scene"]),
        "$defs": {name: object_schema(x) for name, x in objects.items() if name in used},
    }
    return {Path("docs/scene.schema.json"): json.dumps(schema, indent=2) + "\n"}
