"""Reads every core/features/NAME/feature.toml. docs/extending.md describes the format."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .text import DeclarationError, check_keys, read_toml

PLAIN_ELEMENTS = ("real", "real4", "uint", "uint4")
SOURCES = "the feature.toml files"


@dataclass
class Buffer:
    name: str
    feature: str
    element: str  # a plain element, or the name of a record
    pool: str = ""
    per: int | str = 1
    every: int = 1
    role: str = "model"
    unit: str = ""
    streamed: bool = False
    optional: bool = False
    iterated: bool = False
    apart: bool = False
    summed: bool = False
    partitioned: bool = False
    users: list[str] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    ordered_by: str = ""
    indexes: str | list[str] = ""

    def index_kinds(self, components: int) -> list[tuple[str, int]]:
        """For each component, the pool that it indexes and its factor; "none" has 0."""
        words = self.indexes if isinstance(self.indexes, list) else [self.indexes] * components
        kinds = [re.fullmatch(r"(?:(\d+) )?(\w+)", word) for word in words]
        if len(kinds) != components or not all(kinds):
            raise DeclarationError(
                f'{self.feature}: buffer {self.name}: indexes is "POOL", "FACTOR POOL" or "none", '
                f"or a list of {components} of those"
            )
        return [
            ("cloths", 0) if kind[2] == "none" else (kind[2], int(kind[1] or 1))
            for kind in filter(None, kinds)
        ]


@dataclass
class Pass:
    name: str
    feature: str
    reads: list[str]
    writes: list[str]
    fused: list[str]
    own: list[str]
    weight: str = ""
    items: str = ""
    every: int = 1
    parts: bool = False
    narrow: bool = False
    gated: bool = True
    override: bool = False
    argument: str = ""
    offset: str = ""
    unit: str = ""
    traits: list[str] = field(default_factory=list)
    kernel: str = ""  # the file that defines NAME_kernel


@dataclass
class Record:
    name: str
    reals: list[str] = field(default_factory=list)  # "name", or "name:3" for a vector
    words: list[str] = field(default_factory=list)

    @property
    def snake(self) -> str:
        return re.sub("(?<!^)(?=[A-Z])", "_", self.name).lower()


@dataclass
class Constraint:
    name: str
    corners: int
    types: list[str]
    solver: str
    relaxed: bool

    @property
    def corner_buffers(self) -> list[str]:
        return [f"{self.name}_{end}" for end in (["a", "b"] if self.corners == 2 else ["corners"])]


@dataclass
class Declarations:
    features: list[str] = field(default_factory=list)
    copied: list[str] = field(default_factory=list)  # the features whose fills twins copy
    pools: list[str] = field(default_factory=list)
    buffers: list[Buffer] = field(default_factory=list)
    passes: list[Pass] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    constraints: list[Constraint] = field(default_factory=list)
    fields: dict[str, dict[str, int]] = field(default_factory=dict)

    def stored_as(self, buffer: Buffer) -> str:
        """The plain element that holds the buffer's records."""
        for record in self.records:
            if record.name == buffer.element:
                return "uint4" if record.words else "real4"
        return buffer.element

    def index_kinds(self, buffer: Buffer) -> list[tuple[str, int]]:
        components = 4 if self.stored_as(buffer).endswith("4") else 1
        return buffer.index_kinds(components) if buffer.indexes else []


def build(kind: Any, place: str, entry: dict[str, Any], **fixed: Any) -> Any:
    check_keys(place, entry, set(kind.__dataclass_fields__) - set(fixed))
    try:
        return kind(**entry, **fixed)
    except TypeError as error:
        raise DeclarationError(f"{place}: {error}") from error


def pass_from(feature: str, name: str, entry: dict[str, Any]) -> Pass:
    entry = {"kernel": f"core/features/{feature}/kernels/{name}.h"} | entry
    entry |= {key: entry.get(key, "").split() for key in ("reads", "writes", "fused", "own")}
    made: Pass = build(Pass, f"{feature}: pass {name}", entry, name=name, feature=feature)
    made.reads += ["awake"] if made.gated else []
    return made


def expand_constraint(found: Declarations, feature: str, file: dict[str, Any]) -> None:
    """Adds a pool, corners, supports and a tear pass, and if XPBD relaxes it, its solver."""
    defaults = {"multiplier": {"element": "real"}, "reads": "", "writes": "", "override": False}
    defaults |= {"masses": True, "relaxed": True}
    entry = defaults | file["constraint"]
    check_keys(feature, entry, {"name", "corners", "types", "pass", *defaults})
    name, pool = entry["name"], entry["name"] + "s"
    types, solver = entry.get("types", [pool]), entry.get("pass", name)
    made = Constraint(name, entry["corners"], types, solver, entry["relaxed"])
    if made.corners not in (2, 3, 4):
        raise DeclarationError(f"{feature}: a constraint has 2, 3 or 4 corners, not {made.corners}")
    found.constraints.append(made)
    found.pools.append(pool)
    corners = made.corner_buffers
    slots = ["slots", "slots", "slots", "none"] if made.corners == 3 else "slots"
    own: dict[str, dict[str, Any]] = {
        each: {"element": "uint" if made.corners == 2 else "uint4", "apart": made.corners == 2}
        | {"indexes": slots}
        for each in corners
    }
    if made.relaxed:
        own[f"{name}_multiplier"] = entry["multiplier"] | {"role": "scratch", "iterated": True}
    own[f"{name}_supports"] = {"element": "uint4", "users": ["tearing"], "indexes": "triangles"}
    file["buffers"] = {k: v | {"pool": pool} for k, v in own.items()} | file.get("buffers", {})
    masses = "inverse_mass split_inverse_mass" if entry["masses"] else ""
    solve = {
        "items": pool,
        "offset": "corrections",
        "fused": "cloth",
        "override": entry["override"],
        "reads": f"cloths block_cloth position {masses} {' '.join(corners)} {entry['reads']}",
        "writes": f"displacement corrections {name}_multiplier {entry['writes']}",
    }
    tear = {
        "items": pool,
        "narrow": True,
        "kernel": f"core/generated/kernels/tear_{pool}.h",
        "reads": f"tear_counts torn {name}_supports {' '.join(corners[:-1])}",
        "writes": corners[-1],
    }
    solvers = {made.solver: solve} if made.relaxed else {}
    file["passes"] = solvers | {f"tear_{pool}": tear} | file.get("passes", {})


def add_feature(found: Declarations, feature: str, file: dict[str, Any]) -> None:
    keys = {"unit", "pools", "copied", "constraint", "buffers", "records", "fields", "passes"}
    check_keys(feature, file, keys)
    found.features.append(feature)
    found.copied += [feature] if file.get("copied") else []
    found.pools += file.get("pools", [])
    if "constraint" in file:
        expand_constraint(found, feature, file)
    for name, entry in file.get("buffers", {}).items():
        entry = {"users": [feature]} | entry
        place = f"{feature}: buffer {name}"
        found.buffers.append(build(Buffer, place, entry, name=name, feature=feature))
    for name, entry in file.get("records", {}).items():
        found.records.append(build(Record, f"{feature}: record {name}", entry, name=name))
    for name, entry in file.get("passes", {}).items():
        found.passes.append(pass_from(feature, name, {"unit": file.get("unit", feature)} | entry))
    for record, widths in file.get("fields", {}).items():
        known = found.fields.setdefault(record, {})
        check_unique(f"{record} field", [*known, *widths])
        known |= widths


def check_unique(kind: str, names: list[str]) -> None:
    for name in names:
        if names.count(name) > 1:
            raise DeclarationError(f"the {kind} {name} is declared twice")


def check_known(place: str, names: list[str], known: list[str]) -> None:
    for name in filter(None, names):
        if name not in known:
            raise DeclarationError(f"{place} names {name}, which is not declared")


def check_indexes(found: Declarations, place: str, buffer: Buffer) -> None:
    check_known(place, [pool for pool, _ in found.index_kinds(buffer)], found.pools)
    filled = buffer.pool and buffer.role == "model" and not buffer.streamed
    words = found.stored_as(buffer).startswith("uint")
    if buffer.feature in found.copied and filled and words and not buffer.indexes:
        raise DeclarationError(
            f'{place} is copied between twins, so it needs indexes = "POOL", or "none" if its '
            "values do not depend on where a cloth's ranges lie"
        )


def check(found: Declarations) -> None:
    buffers = [buffer.name for buffer in found.buffers]
    check_unique("buffer", buffers)
    check_unique("pool", found.pools)
    check_unique("pass", [each.name for each in found.passes])
    for buffer in found.buffers:
        place = f"{buffer.feature}: buffer {buffer.name}"
        check_known(place, [found.stored_as(buffer)], list(PLAIN_ELEMENTS))
        check_known(place, [buffer.pool], found.pools)
        check_known(place, buffer.users, found.features)
        check_indexes(found, place, buffer)
        if buffer.role == "state" and (not buffer.pool or buffer.per != 1):
            raise DeclarationError(
                f"{place} is state, so it needs one element for each item of a pool"
            )
    for each in found.passes:
        place = f"{each.feature}: pass {each.name}"
        check_known(place, each.reads + each.writes, buffers)
        check_known(place, [each.items], found.pools)
        check_unique(f"binding of {place} to", each.reads + each.writes)


def read(root: Path) -> Declarations:
    found = Declarations()
    paths = sorted(root.glob("core/features/*/feature.toml"))
    # Particles come first, so that their buffers lead every listing.
    for path in sorted(paths, key=lambda path: path.parent.name != "particles"):
        add_feature(found, path.parent.name, read_toml(root, path))
    check(found)
    return found
