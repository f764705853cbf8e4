#!/usr/bin/env python3
"""Prints scenes/meshes/figure.json: a skinned figure of tubes that faces +Z, with a walk."""

import json
import math
from typing import Any

SIDES = 6
STRIDE_SECONDS = 1.0
KEYS = 12

Point = tuple[float, float, float]
# A level ring of vertices: its centre, its radii along X and Z, and the joints that share it.
Ring = tuple[Point, float, float, list[str]]

JOINTS: dict[str, tuple[str | None, Point]] = {
    "hips": (None, (0, 0.95, 0)),
    "chest": ("hips", (0, 1.12, 0)),
    "head": ("chest", (0, 1.5, 0)),
}
LIMBS: list[list[Ring]] = [
    [
        ((0, 1.5, 0), 0.05, 0.05, ["chest"]),
        ((0, 1.42, 0), 0.16, 0.08, ["chest"]),
        ((0, 1.28, 0), 0.14, 0.11, ["chest"]),
        ((0, 1.16, 0), 0.12, 0.09, ["chest", "chest", "chest", "hips"]),
        ((0, 1.05, 0), 0.11, 0.09, ["hips"]),
        ((0, 0.92, 0), 0.15, 0.11, ["hips"]),
    ],
    [
        ((0, 1.75, 0), 0.05, 0.05, ["head"]),
        ((0, 1.67, 0), 0.09, 0.11, ["head"]),
        ((0, 1.58, 0), 0.08, 0.1, ["head"]),
        ((0, 1.5, 0), 0.04, 0.04, ["head"]),
    ],
]
for side, x in (("l", 1), ("r", -1)):
    thigh, shin, arm, forearm = (f"{name}.{side}" for name in ("thigh", "shin", "arm", "forearm"))
    JOINTS[thigh], JOINTS[shin] = ("hips", (0.08 * x, 0.9, 0)), (thigh, (0.09 * x, 0.5, 0))
    JOINTS[arm], JOINTS[forearm] = ("chest", (0.2 * x, 1.4, 0)), (arm, (0.29 * x, 1.15, 0))
    LIMBS += [
        [
            ((0.08 * x, 0.92, 0), 0.07, 0.08, [thigh]),
            ((0.09 * x, 0.54, 0), 0.055, 0.06, [thigh, thigh, shin]),
            ((0.09 * x, 0.46, 0), 0.05, 0.055, [thigh, shin, shin]),
            ((0.1 * x, 0.02, 0), 0.035, 0.04, [shin]),
        ],
        [
            ((0.19 * x, 1.43, 0), 0.045, 0.045, [arm]),
            ((0.28 * x, 1.18, 0), 0.04, 0.04, [arm, arm, forearm]),
            ((0.3 * x, 1.12, 0), 0.035, 0.035, [arm, forearm, forearm]),
            ((0.38 * x, 0.9, 0), 0.03, 0.03, [forearm]),
        ],
    ]

# Each joint's axis, and its angle's mean, amplitude and phase.
WALK = {
    "hips": (1, 0, 0.1, math.pi),
    "chest": (1, 0, 0.2, 0),
    "thigh.l": (0, -0.1, 0.45, math.pi),
    "thigh.r": (0, -0.1, 0.45, 0),
    "shin.l": (0, 0.45, 0.4, math.pi / 2),
    "shin.r": (0, 0.45, 0.4, -math.pi / 2),
    "arm.l": (0, -0.1, 0.35, 0),
    "arm.r": (0, -0.1, 0.35, math.pi),
    "forearm.l": (0, -0.4, 0.2, 0),
    "forearm.r": (0, -0.4, 0.2, math.pi),
}


def rounded(*values: float) -> list[float]:
    """To few enough digits that every machine's sines give the same."""
    return [round(value, 4) + 0.0 for value in values]


def closed_tube(first: int, rings: int) -> list[list[int]]:
    """The triangles of rings that run from the top down."""
    last = first + SIDES * (rings - 1)
    triangles = [[first, first + i, first + i + 1] for i in range(1, SIDES - 1)]
    triangles += [[last, last + i + 1, last + i] for i in range(1, SIDES - 1)]
    for ring in range(first, last, SIDES):
        for i in range(SIDES):
            a, b = ring + i, ring + (i + 1) % SIDES
            triangles += [[a, a + SIDES, b], [b, a + SIDES, b + SIDES]]
    return triangles


def skinned_mesh() -> dict[str, Any]:
    vertices: list[list[float]] = []
    triangles: list[list[int]] = []
    weights: dict[str, dict[int, float]] = {name: {} for name in JOINTS}
    for limb in LIMBS:
        triangles += closed_tube(len(vertices), len(limb))
        for (x, y, z), wide, deep, joints in limb:
            for angle in (math.tau * i / SIDES for i in range(SIDES)):
                for name in joints:
                    weights[name][len(vertices)] = joints.count(name) / len(joints)
                vertices += [rounded(x + wide * math.cos(angle), y, z - deep * math.sin(angle))]
    groups = [
        {"name": name, "indices": list(own), "weights": rounded(*own.values())}
        for name, own in weights.items()
    ]
    return {"vertices": vertices, "triangles": triangles, "vertex_groups": groups}


def joint(name: str) -> dict[str, Any]:
    parent, place = JOINTS[name]
    base = JOINTS[parent][1] if parent else (0, 0, 0)
    position = rounded(*(a - b for a, b in zip(place, base, strict=True)))
    return {"name": name, "position": position} | ({"parent": parent} if parent else {})


def track(name: str) -> dict[str, Any]:
    axis, mean, amplitude, phase = WALK[name]
    rotations = []
    for key in range(KEYS + 1):
        half = (mean + amplitude * math.sin(math.tau * key / KEYS + phase)) / 2
        turn = [math.sin(half) * (i == axis) for i in range(3)]
        rotations += [rounded(STRIDE_SECONDS * key / KEYS, *turn, math.cos(half))]
    return {"joint": name, "rotations": rotations}


def main() -> None:
    figure = skinned_mesh()
    figure["joints"] = [joint(name) for name in JOINTS]
    figure["clips"] = [{"name": "walk", "tracks": [track(name) for name in WALK]}]
    lines = [f'"{key}":{json.dumps(value, separators=(",", ":"))}' for key, value in figure.items()]
    print("{" + ",\n".join(lines) + "}")


if __name__ == "__main__":
    main()
