"""Turns a sewing pattern in GarmentCode's JSON format into the cloths and seams of a scene.

A panel is a loop of straight or Bézier edges, with a place beside the body. Its loop runs
anticlockwise as seen from outside, so the two edges of a stitch run opposite ways.
"""

import json
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import Delaunay, KDTree  # type: ignore[import]
from scipy.spatial.transform import Rotation  # type: ignore[import]

Json = dict[str, Any]
Points = NDArray[np.float64]
CURVE_SAMPLES = 200


@dataclass
class Pattern:
    cloths: list[Json]
    seams: list[Json]


def trace_edge(panel: Json, edge: Json) -> Points:
    """Gives many points along an edge, by de Casteljau's construction."""
    start, end = (np.array(panel["vertices"][i]) for i in edge["endpoints"])
    curvature = edge.get("curvature", {"type": "straight", "params": []})
    if curvature["type"] not in ("straight", "quadratic", "cubic"):
        raise ValueError(f"an edge is a {curvature['type']}, and only Bézier curves are read")
    along = end - start
    across = np.array([-along[1], along[0]])
    controls = [start, *(start + x * along + y * across for x, y in curvature["params"]), end]
    t = np.linspace(0, 1, CURVE_SAMPLES)[:, None]
    while len(controls) > 1:
        controls = [(1 - t) * a + t * b for a, b in pairwise(controls)]
    return np.asarray(controls[0])


def distances_along(curve: Points) -> Points:
    return np.append(0, np.cumsum(np.linalg.norm(np.diff(curve, axis=0), axis=1)))


def divide(curve: Points, parts: int) -> Points:
    """Gives the start of each of so many equal parts."""
    along = distances_along(curve)
    wanted = np.linspace(0, along[-1], parts, endpoint=False)
    return np.column_stack([np.interp(wanted, along, axis) for axis in curve.T])


def are_inside(points: Points, outline: Points) -> NDArray[np.bool_]:
    """By the winding number."""
    arms = (outline @ [1, 1j])[None] - (points @ [1, 1j])[:, None]
    return np.asarray(np.abs(np.angle(np.roll(arms, -1, axis=1) * arms.conj()).sum(axis=1)) > np.pi)


def fill(outline: Points, spacing: float) -> tuple[Points, NDArray[np.intp]]:
    """Meshes a polygon with nearly equilateral triangles. Its corners come first."""
    low, high = outline.min(axis=0), outline.max(axis=0)
    x, y = np.meshgrid(
        np.arange(low[0], high[0], spacing), np.arange(low[1], high[1], spacing * np.sqrt(0.75))
    )
    x[::2] += spacing / 2
    lattice = np.column_stack([x.ravel(), y.ravel()])
    clear = KDTree(outline).query(lattice)[0] > 0.7 * spacing
    points = np.vstack([outline, lattice[clear & are_inside(lattice, outline)]])
    triangles = Delaunay(points).simplices
    a, b, c = (points[triangles[:, corner]] @ [1, 1j] for corner in range(3))
    has_area = ((b - a).conj() * (c - a)).imag > 1e-3 * spacing**2
    triangles = triangles[has_area & are_inside(points[triangles].mean(axis=1), outline)]
    loop = outline @ [1, 1j]
    is_clockwise = (loop.conj() * np.roll(loop, -1)).imag.sum() < 0
    return points, triangles[:, ::-1] if is_clockwise else triangles


def cut(name: str, panel: Json, outline: Points, spacing: float, unit: float) -> Json:
    """The UVs are the flat panel's coordinates, so the weave runs as it was cut."""
    points, triangles = fill(outline, spacing)
    return {
        "name": name,
        "mesh": {
            "vertices": np.pad(points * unit, ((0, 0), (0, 1))).tolist(),
            "triangles": triangles.tolist(),
            "uvs": (points * unit)[triangles].reshape(-1, 6).tolist(),
        },
        "origin": [unit * x for x in panel["translation"]],
        "rotation": Rotation.from_euler("XYZ", panel["rotation"], degrees=True).as_quat().tolist(),
    }


def seam(first: list[tuple[str, int]], second: list[tuple[str, int]]) -> Json:
    """The two edges of a dart share its tip, which needs no stitch."""
    pairs = [(a, b) for a, b in zip(first, reversed(second), strict=True) if a != b]
    sides = zip(*pairs, strict=True)
    return {"between": [{"cloth": side[0][0], "indices": [i for _, i in side]} for side in sides]}


def read_pattern(path: Path, spacing: float) -> Pattern:
    """`spacing` is in metres. The two edges of a stitch get the same number of particles."""
    document = json.loads(path.read_text(encoding="utf-8"))
    panels, unit = document["pattern"]["panels"], 1 / document["properties"]["units_in_meter"]
    curves = {
        (name, index): trace_edge(panel, edge)
        for name, panel in panels.items()
        for index, edge in enumerate(panel["edges"])
    }
    lengths = {edge: distances_along(curve)[-1] * unit for edge, curve in curves.items()}
    stitches = [
        [(side["panel"], side["edge"]) for side in stitch[:2]]
        for stitch in document["pattern"]["stitches"]
    ]
    for a, b in stitches:
        lengths[a] = lengths[b] = (lengths[a] + lengths[b]) / 2
    # An edge under half the spacing gets none, and so joins the one before it.
    parts = {edge: round(length / spacing) for edge, length in lengths.items()}

    cloths, particles = [], {}
    for name, panel in panels.items():
        edges = [(name, index) for index in range(len(panel["edges"]))]
        outline = np.vstack([divide(curves[edge], parts[edge]) for edge in edges])
        cloths.append(cut(name, panel, outline, spacing / unit, unit))
        first = 0
        for edge in edges:
            particles[edge] = [(name, (first + i) % len(outline)) for i in range(parts[edge] + 1)]
            first += parts[edge]
    return Pattern(cloths, [seam(particles[a], particles[b]) for a, b in stitches if parts[a]])
