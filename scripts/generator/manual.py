"""Generates the tables of keys in docs/scenes.md, each under a comment that names its object."""

import itertools
import json
import re
from pathlib import Path
from typing import Any

from . import scene
from .scene import Key, SceneObject
from .text import DeclarationError, number

PAGE = Path("docs/scenes.md")
REGION = r"(?ms)^(<!-- scripts/generate makes this table: (\w+) -->\n).*?^(<!-- end -->)"


def literal(value: Any) -> str:
    if isinstance(value, list):
        return f"`{json.dumps(value)}`" if any(value) else "0"
    if isinstance(value, str):
        return f"`{value}`"
    return json.dumps(value) if isinstance(value, bool) else number(value)


def values(key: Key) -> str:
    """Leaves out the bounds that only keep arithmetic finite."""
    bounds = key.range
    words = {"vector": "vector", "rotation": "quaternion", "boolean": "true, false", "text": "text"}
    parts = [words[key.type]] if key.type in words else []
    if key.type == "choice":
        parts = [literal(choice) for choice in key.entry["choices"]]
    elif key.type in ("number", "uint32", "uint64", "vector"):
        start = f"above {number(bounds.low)}" if bounds.above else f"from {number(bounds.low)}"
        ends = [start] if bounds.low > -scene.LARGEST else []
        if bounds.high not in (scene.LARGEST, scene.STIFFEST, *scene.HIGHEST.values()):
            ends += [f"{'and up to' if bounds.above else 'to'} {number(bounds.high)}"]
        parts += [" ".join(ends)] if ends else [] if parts else ["number"]
        parts += [f"or `{word}`" for word in key.words]
    text = ", ".join(parts) + ("; [painted](#painted-values)" if key.entry.get("painted") else "")
    return f"list: {text}".strip(": ") if key.length and not key.entry.get("lone") else text


def row(names: list[str], entry: dict[str, Any], allowed: str) -> str:
    default = literal(entry["default"]) if "default" in entry else entry.get("absent", "")
    default = "required" if entry.get("required") is True else default
    only = f" ({', '.join(entry['shapes'])})" if "shapes" in entry else ""
    cells = [", ".join(f"`{x}`" for x in names) + only, default, allowed, entry.get("doc", "")]
    return re.sub(" +", " ", f"| {' | '.join(cells)} |")


def rows(objects: dict[str, SceneObject], name: str, tabled: set[str], prefix: str) -> list[str]:
    """Included keys with a `doc` share a row. An object that has no table is listed in place."""
    lines = []
    for inclusion, keys in itertools.groupby(objects[name].keys, lambda key: key.inclusion):
        if inclusion and "doc" in inclusion:
            lines += [row([prefix + key.name for key in keys], inclusion, "")]
            continue
        for key in keys:
            lines += [row([prefix + key.name], key.entry, values(key))]
            inner = key.entry.get("object")
            if inner and inner not in tabled and key.name != "keyframes":
                lines += rows(objects, inner, tabled, f"{prefix}{key.name}.")
    return lines


def outputs(root: Path) -> dict[Path, str]:
    objects, page = scene.read(root), (root / PAGE).read_text("utf-8")
    tabled = {name for _, name, _ in re.findall(REGION, page)}
    for name in tabled - objects.keys():
        raise DeclarationError(f"{PAGE}: io/scene/keys.toml has no object {name}")

    def region(match: re.Match[str]) -> str:
        # A collider's mesh is a cloth's, and the page says how they differ.
        # So are the vertex groups of a character's mesh.
        described = {"collider_mesh"} | ({"vertex_group"} if match[2] != "mesh" else set())
        body = rows(objects, match[2], tabled | described, "")
        head = ["| Key | Default | Values | Meaning |", "|---|---|---|---|"]
        return "\n".join([match[1], *head, *body, "", match[3]])

    return {PAGE: re.sub(REGION, region, page)}
